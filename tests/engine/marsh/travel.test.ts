import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { travelDayOf } from '../../../src/engine/common/time';
import { fairArrival, hasArrived } from '../../../src/engine/region/route';
import { library } from '../../support/library';
import { clock, roll, throwAt, under, unrecorded, upTo } from '../../support/rolls';

/** No encounter and no change in the weather, unless a test gives one. */
const otherwise = Object.assign(
  {},
  ...upTo(120).map((n) => under(`period/${n}`, { check: 2, 'weather/1/way': 2 })),
);

const START = { terrain: 'marshland', time: clock(6), weather: 1, until: 'period' };
const trip = (inputs, given = {}) => roll('travel', { ...START, ...inputs }, given, { otherwise });
const go = (inputs, given = {}) => trip(inputs, given).result;
const goOn = ({ time, weather, checked, route }, inputs = {}, given = {}) =>
  trip({ time, weather, checked, route, ...inputs }, given);

const meeting = (hour, period = 1) => under(`period/${period}`, { check: 1, hour });
const routeOf = (...legs) => ({ legs, leg: 0, miles: 0 });
const marsh = (hexes) => ({ terrain: 'marshland', hexes });
const road = (hexes) => ({ terrain: 'forest', via: 'road', hexes });
const CROSSING = { terrain: 'marshland', hexes: 0, crossing: true };
const ROAD = { via: 'road' };

describe('pace', () => {
  test.each([
    [{ terrain: 'marshland' }, 3, 1.5],
    [{ terrain: 'forest' }, 6, 3],
    [{ terrain: 'agricultural' }, 12, 9],
    [{ terrain: 'agricultural', rough: true }, 9, 6],
    [{ terrain: 'forest', rough: true }, 6, 3],
    [{ terrain: 'marshland', via: 'road' }, 12, 9],
    [{ terrain: 'marshland', via: 'road', rough: true }, 12, 9],
    [{ terrain: 'marshland', via: 'boat' }, 12, 9],
    [{ terrain: 'forest', via: 'water' }, 6, 3],
  ])('M1, M2, S7: at 12″, %j is %d miles a period, or %d in heavy rain', (ground, fair, wet) => {
    expect([8, 9, 10].map((weather) => go({ ...ground, weather }).miles)).toEqual([fair, wet, wet]);
  });

  test('M2 switched: heavy rain stops a march in marsh, and the checks go on', () => {
    const bogged = { weather: 9, switches: { boggedDown: true } };
    expect(go({ ...bogged, route: routeOf(marsh(1)) })).toMatchObject({
      miles: 0,
      time: clock(12),
      route: { leg: 0 },
    });
    expect(go(bogged, meeting(3))).toMatchObject({ miles: 0, time: clock(8), encounter: { fleeing: 0 } });
    expect(go({ ...bogged, terrain: 'forest' }).miles).toBe(3);
  });

  test('S7: the movement rate, the divisor, the hex and the marching periods can all be set', () => {
    expect(go({ ...ROAD, party: { move: 9 } }).miles).toBe(9);
    expect(go({ ...ROAD, pace: { paceDivisor: 4 } }).miles).toBe(24);
    expect(go({ route: routeOf(road(1)), pace: { hexMiles: 10 } }).time).toBe(clock(11));
    const { stretches } = go({ until: 'day', pace: { marches: ['night'] } });
    expect(stretches.map(({ miles }) => miles)).toEqual([0, 0, 0, 3]);
  });

  test('the party can camp by day or march by night', () => {
    expect(go({ marching: 'camped' })).toMatchObject({ miles: 0, time: clock(12) });
    expect(go({ marching: 'marching', time: clock(0) }).miles).toBe(3);
  });

  test('S8: a ship makes 30 miles in each of the four periods', () => {
    const { stretches } = go({ terrain: 'ocean', until: 'day' });
    expect(stretches.map(({ miles }) => miles)).toEqual([30, 30, 30, 30]);
  });
});

describe('one period', () => {
  test('M14: leaving at 3 pm plays half a period, for half the miles', () => {
    expect(go({ ...ROAD, time: clock(15) })).toMatchObject({
      miles: 6,
      time: clock(18),
      stretches: [{ check: 'quiet' }],
    });
  });

  test('M14: an encounter for 2 pm does not happen to a party that leaves at 3', () => {
    const result = go({ ...ROAD, time: clock(15) }, meeting(3));
    expect(result).toMatchObject({ miles: 6, time: clock(18), stretches: [{ check: 'past' }] });
    expect(result).not.toHaveProperty('encounter');
  });

  test('M14: one for the hour under way happens at once, and never turns the clock back', () => {
    const time = clock(15, { minute: 20 });
    expect(go({ ...ROAD, time }, meeting(4))).toMatchObject({ miles: 0, time, encounter: {} });
  });

  test('M14: an encounter at 4 pm stops the clock and the miles, with no shift in the weather', () => {
    expect(go({ ...ROAD, time: clock(15) }, meeting(5))).toMatchObject({
      miles: 2,
      time: clock(16),
      encounter: {},
      stretches: [{ check: 'encounter', shifts: [] }],
    });
  });

  test.each([1, 5])('M14: going on from an encounter in hour %i finishes the period unchecked', (hour) => {
    const stopped = go(ROAD, meeting(hour));
    const rest = goOn(stopped, ROAD);
    expect(rest.result).toMatchObject({
      miles: 12 - stopped.miles,
      time: clock(12),
      stretches: [{ check: 'done' }],
    });
    expect(throwAt(rest, 'period/1/check')).toBeUndefined();
    expect(throwAt(goOn(rest.result), 'period/1/check').dice).toBe('1d10');
  });

  test('M15, E5: a night encounter finds the party camped and asleep', () => {
    const plant = under('period/1/encounter', { creature: 31, 'creature/plants/marsh-plants': 17 });
    expect(go({ time: clock(24) }, { ...meeting(3), ...plant })).toMatchObject({
      time: clock(26),
      encounter: { nearCamp: true, arming: { base: 10 } },
    });
  });

  test('the party’s charisma and the situation reach the reaction', () => {
    const inputs = { party: { charisma: 18 }, situation: [{ label: 'Gift', value: 7 }] };
    expect(go(inputs, { ...meeting(1), 'period/1/encounter/creature': 51 }).encounter.reaction.modifier).toBe(
      27,
    );
  });
});

describe('the rest of the day', () => {
  test('it marches twice, camps twice, checks all four periods and ends at 6 am', () => {
    const { result, throws } = trip({ until: 'day' });
    expect(result).toMatchObject({ miles: 6, time: clock(6, { day: 2 }) });
    expect(result.stretches.map(({ miles }) => miles)).toEqual([3, 3, 0, 0]);
    const checks = throws.filter(({ path }) => path.endsWith('/check'));
    expect(checks.map(({ dice }) => dice)).toEqual(['1d12', '1d10', '1d8', '1d6']);
  });

  test('from 2 am only the night is left', () => {
    expect(go({ until: 'day', time: clock(2) }).time).toBe(clock(6));
  });

  test('rain that comes at noon slows the afternoon and not the morning', () => {
    const { stretches } = go(
      { ...ROAD, until: 'day', weather: 8 },
      under('period/1/weather/1', { way: 1, places: 2 }),
    );
    expect(stretches.map(({ miles }) => miles)).toEqual([12, 9, 0, 0]);
  });

  test('M3 switched: the weather holds until morning', () => {
    const { stretches } = go(
      { until: 'day', switches: { dailyWeather: true } },
      { 'period/4/weather/1/weather': 7 },
    );
    expect(stretches.map(({ shifts }) => shifts.map(({ row }) => row))).toEqual([[], [], [], [7]]);
  });

  test('it stops at an encounter', () => {
    expect(go({ until: 'day' }, meeting(3, 2))).toMatchObject({
      miles: 4,
      time: clock(14),
      stretches: { length: 2 },
    });
  });
});

describe('M4: the daily reroll', () => {
  const MORNING = 1;
  const rerolled = (given) =>
    go({ rerolls: [MORNING] }, { ...meeting(2), ...under('period/1/reroll', given) });

  test('a quiet second check avoids the encounter, and the march goes on', () => {
    const result = rerolled({ check: 2 });
    expect(result).toMatchObject({ miles: 3, time: clock(12), stretches: [{ check: 'quiet' }] });
    expect(result).not.toHaveProperty('encounter');
    // The scene is rolled last, so the second check's throws come before it.
    const scene = { where: expect.any(String), doing: expect.any(String) };
    expect(result.stretches[0].avoided).toEqual({ ...go({}, meeting(2)).encounter, ...scene });
  });

  test('a second encounter stands, at its own hour', () => {
    expect(rerolled({ check: 1, hour: 5 })).toMatchObject({
      time: clock(10),
      encounter: { at: 'period/1/reroll/encounter' },
    });
  });

  test('a quiet period is not checked again', () => {
    expect(throwAt(trip({ rerolls: [MORNING] }), 'period/1/reroll/check')).toBeUndefined();
  });

  test('the day turns at 6 am', () => {
    const times = [clock(6), clock(5, { day: 2, minute: 59 }), clock(6, { day: 2 })];
    expect(times.map(travelDayOf)).toEqual([1, 1, 2]);
  });
});

describe('a route', () => {
  test('a part-crossed hex carries over', () => {
    const noon = go({ route: routeOf(marsh(1), road(3)) });
    expect(noon.route).toMatchObject({ leg: 0, miles: 3 });
    expect(goOn(noon).result.route).toMatchObject({ leg: 1, miles: 0 });
  });

  test('the pace changes where the ground does, within a period', () => {
    expect(go({ route: routeOf(road(1), marsh(2)) })).toMatchObject({
      miles: 6 + 1.5,
      route: { leg: 1, miles: 1.5 },
    });
  });

  test('an encounter is rolled for the ground that the party has reached', () => {
    const tableAt = (hour) =>
      throwAt(trip({ route: routeOf(road(1), marsh(2)) }, meeting(hour)), 'period/1/encounter/creature')
        .table;
    expect([tableAt(2), tableAt(6)]).toEqual(['terrain-road', 'terrain-marshland']);
  });

  test('three hexes of marsh and one of road end at 9 am on the fourth day, as forecast', () => {
    const route = routeOf(marsh(3), road(1));
    const result = go({ route, until: 'arrival' });
    expect(result).toMatchObject({ miles: 24, time: clock(9, { day: 4 }) });
    expect(hasArrived(result.route)).toBe(true);
    expect(fairArrival(library, route, clock(6), {})).toBe(clock(9, { day: 4 }));
  });

  test('the forecast allows for miles already made and for nights in camp', () => {
    const route = { ...routeOf(marsh(1)), miles: 4.5 };
    expect(fairArrival(library, route, clock(19), {})).toBe(clock(9, { day: 2 }));
  });

  test('a party that never marches has no forecast, and its travel still ends', () => {
    const inputs = { pace: { marches: [] } };
    expect(fairArrival(library, routeOf(marsh(1)), clock(6), inputs)).toBeUndefined();
    expect(go({ ...inputs, route: routeOf(marsh(1)), until: 'arrival' }).miles).toBe(0);
  });

  test('an encounter due after arrival waits for a party that sets out again', () => {
    const arrived = go({ route: routeOf(road(1)) }, meeting(5));
    expect(arrived).toMatchObject({ time: clock(9), stretches: [{ check: 'later' }] });
    expect(arrived).not.toHaveProperty('encounter');
    const again = goOn(arrived, { route: undefined, ...ROAD });
    expect(again.result).toMatchObject({ time: clock(10), miles: 2, encounter: {} });
    expect(throwAt(again, 'period/1/check')).toBeUndefined();
  });

  test('a crossing takes no miles or time, and puts only its own period’s check on Table F', () => {
    const route = routeOf(road(1), CROSSING, road(9));
    expect(go({ route })).toMatchObject({ miles: 12, stretches: [{ crossed: true }] });
    const tableIn = (period) =>
      throwAt(trip({ route, until: 'day' }, meeting(5, period)), `period/${period}/encounter/creature`).table;
    expect([tableIn(1), tableIn(2)]).toEqual(['river-and-lake', 'terrain-road']);
  });

  test('a river is not crossed in camp', () => {
    const result = go({ route: routeOf(CROSSING, road(1)), time: clock(18) });
    expect(result).toMatchObject({ route: { leg: 0 }, stretches: [{ crossed: false }] });
  });

  test('however it is interrupted, a journey covers its miles and checks no period twice', () => {
    const ground = fc.constantFrom(marsh(1), road(2), CROSSING, { terrain: 'ocean', hexes: 7 });
    const start = fc.record({
      legs: fc.array(ground, { minLength: 1, maxLength: 4 }),
      time: fc.nat(clock(24)),
      move: fc.integer({ min: 3, max: 15 }),
      until: fc.constantFrom('period', 'day', 'arrival'),
      seed: fc.string(),
    });
    const addsUp = fc.property(start, ({ legs, time, move, until, seed }) => {
      let now = { time, weather: 8, route: routeOf(...legs), checked: undefined };
      const stretches = [];
      while (!hasArrived(now.route)) {
        const inputs = { ...START, ...now, until, party: { move } };
        now = unrecorded('travel', inputs, { seed: seed + stretches.length });
        stretches.push(...now.stretches);
      }
      const miles = stretches.reduce((sum, stretch) => sum + stretch.miles, 0);
      expect(miles).toBeCloseTo(6 * legs.reduce((sum, { hexes }) => sum + hexes, 0), 4);
      expect(stretches.map(({ from }) => from)).toEqual([
        time,
        ...stretches.slice(0, -1).map(({ to }) => to),
      ]);
      const checked = stretches
        .filter(({ check }) => check !== 'done')
        .map(({ from }) => Math.floor(from / 360));
      expect(checked).toEqual(upTo(checked.at(-1), Math.floor(time / 360)));
      expect(now.time).toBeGreaterThanOrEqual(
        fairArrival(library, routeOf(...legs), time, { party: { move } }),
      );
    });
    fc.assert(addsUp, { seed: 4, numRuns: 150 });
  });
});
