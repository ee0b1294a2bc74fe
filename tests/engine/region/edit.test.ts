import { describe, expect, test } from 'vitest';
import { blankRegion, drawLine, paint, rubOut, setCity } from '../../../src/engine/region/edit';
import { regionSchema } from '../../../src/engine/region/region';
import { seenRegion } from '../../../src/engine/region/seen';
import { drawn, hexes, rolled, stepsOf } from '../../support/regions';
import { upTo } from '../../support/rolls';

const column = blankRegion({ columns: 1, rows: 6 });
const tower = { id: 't', hex: [1, 2], kind: 'tower', name: 'Heron Tower', note: 'A wight.' };

describe('editing', () => {
  test('paint keeps flags, fills holes, passes over what cannot be on a map, and leaves the old map alone', () => {
    const before = drawn(['lh.']);
    expect(paint(before, hexes('0101 0301 0001'), { terrain: 'forest' }).hexes).toEqual([
      { x: 1, y: 1, terrain: 'forest', lake: true },
      before.hexes[1],
      { x: 3, y: 1, terrain: 'forest' },
    ]);
    expect(before).toEqual(drawn(['lh.']));
  });

  test('flags come off, and the ocean takes none', () => {
    expect(paint(drawn(['lh']), hexes('0101 0201'), { lake: false, rough: false })).toEqual(drawn(['ma']));
    expect(paint(drawn(['lh']), hexes('0101 0201'), { terrain: 'ocean', lake: true })).toEqual(drawn(['oo']));
  });

  test('a drag’s gaps are stepped, and nothing is drawn twice or off the map', () => {
    const once = drawLine(column, 'rivers', hexes('0102 0102 0104 0103'));
    expect(once.rivers).toEqual([hexes('0102 0103 0104')]);
    expect(drawLine(once, 'rivers', hexes('0101 0109')).rivers.slice(1)).toEqual([
      hexes('0101 0102'),
      hexes('0104 0105 0106'),
    ]);
  });

  test('rubbing out parts a line, and leaves no crumb of it', () => {
    const both = drawLine(drawLine(column, 'rivers', hexes('0101 0106')), 'roads', hexes('0101 0103'));
    expect(rubOut(both, hexes('0102'))).toMatchObject({ rivers: [hexes('0103 0104 0105 0106')], roads: [] });
  });

  test('an edit that changes nothing gives the same map', () => {
    expect(paint(column, hexes('0101'), { terrain: 'marshland' })).toBe(column);
    expect(drawLine(column, 'roads', hexes('0101'))).toBe(column);
    expect(rubOut(column, hexes('0101'))).toBe(column);
    expect(setCity(column, undefined)).toBe(column);
  });

  test('the city keeps its name when it moves, and must be on the map', () => {
    const moved = setCity(setCity(column, [1, 1], 'Ur'), [1, 4]);
    expect(moved).toMatchObject({ city: [1, 4], cityName: 'Ur' });
    expect(setCity(moved, undefined)).toStrictEqual(column);
    expect(() => setCity(column, [2, 1])).toThrow('Hex 0201 is not on the map.');
  });
});

describe('what the players have seen', () => {
  test('lacks other hexes, notes, unknown places and an unseen city', () => {
    const region = {
      ...column,
      city: [1, 6],
      cityName: 'Ur',
      places: [tower, { ...tower, id: 'u' }],
      rivers: [hexes('0101 0102 0103 0104')],
    };
    expect(seenRegion(region, hexes('0104 0101 0102 0909'), ['t'])).toStrictEqual({
      hexes: [0, 1, 3].map((index) => column.hexes[index]),
      rivers: [hexes('0104'), hexes('0101 0102')],
      roads: [],
      places: [{ id: 't', hex: [1, 2], kind: 'tower', name: 'Heron Tower' }],
    });
  });

  test('has just the steps between seen hexes, and is the same whatever lies out of sight', () => {
    for (const region of upTo(10).map((seed) => rolled(seed))) {
      const isSeen = ([x, y]) => (x + 2 * y) % 9 < 6;
      const all = region.hexes.map(({ x, y }) => [x, y]);
      const seen = seenRegion(region, all.filter(isSeen), []);
      const steps = (lines) =>
        lines
          .flatMap(stepsOf)
          .filter((step) => step.every(isSeen))
          .map((step) => step.map(String).sort().join(' '))
          .sort();
      expect(steps(seen.rivers)).toEqual(steps(region.rivers));
      expect([...seen.rivers, ...seen.roads].flat().every(isSeen)).toBe(true);
      expect(regionSchema.parse(seen)).toEqual(seen);
      const flooded = paint(
        region,
        all.filter((hex) => !isSeen(hex)),
        { terrain: 'ocean' },
      );
      const other = { ...flooded, rivers: region.rivers.map((river) => river.toReversed()).reverse() };
      expect(seenRegion(other, all.filter(isSeen).reverse(), [])).toEqual(seen);
    }
  });
});
