import { describe, expect, test } from 'vitest';
import { findRoute, loadLibrary } from '../../../src/engine';
import { RecordedDice, Recorder } from '../../../src/engine/dice/recorder';
import { rollForage, rollLost } from '../../../src/engine/marsh/wayfaring';
import { legsAlong } from '../../../src/engine/region/legs';
import { fairArrival } from '../../../src/engine/region/route';
import { library, packs } from '../../support/library';
import { drawn, groundIn, hexes, rolled, stepsOf, touch } from '../../support/regions';
import { clock, roll, upTo } from '../../support/rolls';

/** Days for a 6-mile step at 12″: the source's multipliers, two marches a day, and 120 miles a day at sea. */
function daysOf(region, from, to, byBoat) {
  const { terrain, rough, lake } = groundIn(region, to);
  if (terrain === 'ocean') return byBoat ? 6 / 120 : Infinity;
  const joined = (lines) =>
    lines
      .flatMap(stepsOf)
      .some(([a, b]) => `${a} ${b}` === `${from} ${to}` || `${b} ${a}` === `${from} ${to}`);
  const isFast = joined(region.roads) || (byBoat && (lake || joined(region.rivers)));
  const times = isFast ? 8 : Math.min({ marshland: 2, forest: 4, agricultural: 8 }[terrain], rough ? 6 : 8);
  return 6 / ((2 * 12 * times) / 8);
}

function plainDijkstra(region, from, byBoat) {
  const nodes = region.hexes.map(({ x, y }) => ({
    hex: [x, y],
    days: `${[x, y]}` === `${from}` ? 0 : Infinity,
  }));
  for (const open = [...nodes]; open.length > 0;) {
    const { hex, days } = open.sort((a, b) => b.days - a.days).pop();
    for (const next of open.filter((node) => touch(node.hex, hex)))
      next.days = Math.min(next.days, days + daysOf(region, hex, next.hex, byBoat));
  }
  return nodes;
}

describe('a route', () => {
  test.each([false, true])('is as quick as any, with byBoat %s', (byBoat) => {
    for (const seed of upTo(6)) {
      const region = rolled(seed, { columns: 14, rows: 10 });
      const from = region.places.at(-1).hex;
      for (const { hex: to, days } of plainDijkstra(region, from, byBoat)) {
        const route = findRoute(library, region, { from, to, byBoat });
        expect(route && [route[0], route.at(-1)]).toEqual(days === Infinity ? undefined : [from, to]);
        if (!route) continue;
        expect(stepsOf(route).every(([a, b]) => touch(a, b))).toBe(true);
        expect(stepsOf(route).reduce((all, [a, b]) => all + daysOf(region, a, b, byBoat), 0)).toBeCloseTo(
          days,
          6,
        );
      }
    }
  });

  test('crosses no hole, and no sea on foot', () => {
    const ends = { from: [1, 1], to: [3, 1] };
    expect(findRoute(library, drawn(['m.m']), { ...ends, byBoat: true })).toBeUndefined();
    expect(findRoute(library, drawn(['mom']), ends)).toBeUndefined();
    expect(findRoute(library, drawn(['mom']), { ...ends, byBoat: true })).toEqual(hexes('0101 0201 0301'));
    expect(findRoute(library, drawn(['mm']), ends)).toBeUndefined();
  });
});

describe('legs', () => {
  const region = drawn(['mfmmlho'], { rivers: [hexes('0201 0301 0401')], roads: [hexes('0501 0601')] });
  const told = (path, byBoat, map = region) =>
    legsAlong(map, hexes(path), byBoat).map(({ terrain, via, rough, crossing }) =>
      crossing ? 'crossing' : [terrain, via, rough && 'rough'].filter(Boolean).join(' '),
    );

  test('on foot, a river is crossed and then followed on its bank', () => {
    expect(told('0101 0201 0301 0401 0501 0601')).toEqual([
      'forest',
      'crossing',
      'marshland water',
      'marshland water',
      'marshland water',
      'agricultural road rough',
    ]);
  });

  test('a boat takes rivers, lakes and the sea', () => {
    expect(told('0301 0401 0501 0601 0701', true)).toEqual([
      'marshland boat',
      'marshland boat',
      'agricultural road rough',
      'ocean',
    ]);
  });

  test('a road needs no crossing', () => {
    expect(told('0101 0201', false, { ...region, roads: [hexes('0101 0201')] })).toEqual(['forest road']);
  });

  test('a step that cannot be made is refused', () => {
    expect(() => told('0601 0701')).toThrow('There is no step from 0601 to 0701.');
    expect(() => told('0101 0301')).toThrow('There is no step from 0101 to 0301.');
  });

  test('the day’s travel runs them: a morning in forest with a crossing, then two marches in marsh', () => {
    const route = { legs: legsAlong(region, hexes('0101 0201 0301')), leg: 0, miles: 0 };
    expect(fairArrival(library, route, clock(6), {})).toBe(clock(12, { day: 2 }));
    const inputs = { terrain: 'marshland', route, until: 'period', time: clock(6), weather: 1 };
    const { result } = roll('travel', inputs, { 'period/1/check': 6 });
    expect(result.stretches).toMatchObject([{ miles: 6, crossed: true, ground: { terrain: 'forest' } }]);
  });
});

describe('on the way', () => {
  const given = (totals) =>
    new RecordedDice(
      new Recorder(
        'a',
        new Map(Object.entries(totals).map(([path, total]) => [path, { total, set: 'typed' }])),
      ),
    );
  const lostOn = (inputs, tables = library) =>
    upTo(6).filter((lost) => rollLost(tables, given({ lost }), inputs).strays);

  test('a party is lost on 1 in farmland, 1-2 in forest and 1-3 in marsh, to either side', () => {
    expect(['agricultural', 'forest', 'marshland'].map((terrain) => lostOn({ terrain }))).toEqual([
      [1],
      [1, 2],
      [1, 2, 3],
    ]);
    expect(
      [1, 2].map((side) => rollLost(library, given({ lost: 1, side }), { terrain: 'forest' }).strays),
    ).toEqual(['left', 'right']);
  });

  test.each([
    { via: 'road' },
    { via: 'water' },
    { via: 'boat' },
    { party: { guide: true } },
    { terrain: 'ocean' },
  ])('and never with %o', (how) => {
    expect(lostOn({ terrain: 'marshland', ...how })).toEqual([]);
  });

  test('foraging feeds 1d6 on a 1', () => {
    expect(upTo(6).map((forage) => rollForage(library, given({ forage, rations: 5 })).rations)).toEqual([
      5, 0, 0, 0, 0, 0,
    ]);
  });

  test('without the rules, nobody is lost and nothing is found', () => {
    const older = loadLibrary(packs.filter(({ id }) => id !== 'stand-ins-map'));
    expect(lostOn({ terrain: 'marshland' }, older)).toEqual([]);
    expect(rollForage(older, given({ forage: 1 }))).toEqual({ rations: 0 });
  });
});
