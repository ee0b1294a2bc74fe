import { expect, test, vi } from 'vitest';
import { createDice, loadLibrary, rollRegion } from '../../../src/engine';
import { regionSchema } from '../../../src/engine/region/region';
import { library, packs } from '../../support/library';
import { evenTable, shippedWith } from '../../support/packs';
import { groundIn, rolled, stepsOf, touch } from '../../support/regions';
import { upTo } from '../../support/rolls';

const usual = upTo(30).map((seed) => rolled(seed));
const extremes = [0, 1].flatMap((wet) =>
  [0, 1].flatMap((wooded) => upTo(4).map((seed) => rolled(seed, { wet, wooded }))),
);
const odd = [
  [2, 1],
  [1, 2],
  [2, 2],
  [3, 3],
  [1, 40],
  [40, 1],
  [99, 2],
  [6, 5],
].flatMap(([columns, rows]) => upTo(4).map((seed) => rolled(seed, { columns, rows })));
const largest = rolled(1, { columns: 99, rows: 99 });
const all = [...usual, ...extremes, ...odd, largest];
const count = ({ hexes }, terrain) => hexes.filter((hex) => hex.terrain === terrain).length;

test('one seed is thrown, and gives the same map again', () => {
  const roll = vi.fn(() => 77);
  const [first, second] = [1, 2].map(() => rollRegion(library, { roll }, { columns: 9, rows: 9 }));
  expect(roll).toHaveBeenCalledTimes(2);
  expect(first).toEqual(second);
  expect(usual[0]).not.toEqual(usual[1]);
});

test('every map can be stored as it is, and has each hex once', () => {
  for (const region of all) expect(regionSchema.parse(JSON.parse(JSON.stringify(region)))).toEqual(region);
  expect(new Set(largest.hexes.map(({ x, y }) => `${x} ${y}`)).size).toBe(9801);
  expect(rolled(1, { columns: 1, rows: 1 })).toMatchObject({
    hexes: [{ terrain: 'marshland' }],
    city: [1, 1],
  });
});

test('the city is on land, on the coast', () => {
  for (const region of all) {
    expect(groundIn(region, region.city).terrain).not.toBe('ocean');
    expect(region.hexes.some(({ x, y, terrain }) => terrain === 'ocean' && touch([x, y], region.city))).toBe(
      true,
    );
  }
});

test('marshland is the commonest ground, however wet or wooded', () => {
  for (const region of [...usual, ...extremes, largest])
    for (const other of ['forest', 'agricultural', 'ocean'])
      expect(count(region, 'marshland')).toBeGreaterThan(count(region, other));
});

test('a usual map has some of everything, with farmland at the city and the villages', () => {
  for (const region of usual) {
    const lakes = region.hexes.filter(({ lake }) => lake).length;
    expect(
      Math.min(count(region, 'forest'), lakes, region.rivers.length, region.places.length),
    ).toBeGreaterThan(1);
    for (const hex of [region.city, ...region.places.map(({ hex }) => hex)])
      expect(groundIn(region, hex).terrain).toBe('agricultural');
  }
});

test('each river runs over land, without crossing another, to the sea or to a river that gets there', () => {
  for (const region of all) {
    const draining = new Set(
      region.hexes.filter(({ terrain }) => terrain === 'ocean').map(({ x, y }) => `${x},${y}`),
    );
    for (const river of region.rivers) {
      expect(stepsOf(river).every(([a, b]) => touch(a, b))).toBe(true);
      expect(river.findIndex((hex) => draining.has(`${hex}`))).toBe(river.length - 1);
      for (const hex of river) draining.add(`${hex}`);
    }
  }
});

test('rivers wind, and keep off the edge', () => {
  const rivers = usual.flatMap(({ rivers }) => rivers);
  const inner = rivers.flatMap((river) =>
    river.slice(2).map((hex, index) => [river[index], river[index + 1], hex]),
  );
  const height = ([x, y]) => 2 * y - (x % 2);
  const bends = inner.filter(
    ([a, b, c]) => a[0] + c[0] !== 2 * b[0] || height(a) + height(c) !== 2 * height(b),
  );
  expect(bends.length / inner.length).toBeGreaterThan(0.4);
  const onEdge = inner.filter(([, [x, y]]) => x === 1 || y === 1 || x === 22 || y === 14);
  expect(onEdge.length / inner.length).toBeLessThan(0.03);
});

test('roads lead over land from the city to every village, and no two villages share a name', () => {
  for (const region of all) {
    const reached = new Set([`${region.city}`]);
    for (const road of region.roads) {
      expect(reached).toContain(`${road[0]}`);
      expect(road.filter((hex) => groundIn(region, hex).terrain === 'ocean')).toEqual([]);
      for (const hex of road) reached.add(`${hex}`);
    }
    expect(region.places.filter(({ hex }) => !reached.has(`${hex}`))).toEqual([]);
    expect(new Set(region.places.map(({ name }) => name)).size).toBe(region.places.length);
  }
});

test('the settings give more water and more trees', () => {
  const [dry, wet] = [0, 1].map((setting) => rolled(1, { wet: setting, wooded: setting }));
  expect([count(dry, 'ocean'), count(wet, 'ocean')]).toEqual([25, 74]);
  expect(wet.rivers.flat().length).toBeGreaterThan(dry.rivers.flat().length);
  expect(count(dry, 'forest')).toBe(0);
  expect(count(wet, 'forest')).toBeGreaterThan(60);
});

test('a referee’s own names are used, and told apart when they run out', () => {
  const { places } = rolled(1, {}, shippedWith(evenTable('village-name', ['Ash', 'Elm'])));
  expect(
    places
      .slice(0, 2)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['Ash', 'Elm']);
  expect(places[2].name).toMatch(/^(Ash|Elm) \d{4}$/);
});

test('packs without the figures or the names still give a map', () => {
  const region = rolled(1, {}, loadLibrary(packs.filter(({ id }) => id !== 'stand-ins-map')));
  expect(region.places[0].name).toMatch(/^Village \d{4}$/);
  expect(region.rivers).not.toEqual([]);
});

test.each([
  [{ columns: 100 }, 'The number of columns must be a whole number from 1 to 99, not 100.'],
  [{ rows: 0 }, 'The number of rows must be a whole number from 1 to 99, not 0.'],
  [{ wet: NaN }, 'How wet the map is must be a number from 0 to 1, not NaN.'],
])('%o is refused', (inputs, message) => {
  expect(() => rollRegion(library, createDice('a'), { columns: 5, rows: 5, ...inputs })).toThrow(message);
});
