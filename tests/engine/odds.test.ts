import { describe, expect, test, vi } from 'vitest';
import { createDice } from '../../src/engine';
import { ROLLERS } from '../../src/engine/rollers';
import { library } from '../support/library';
import { upTo } from '../support/rolls';

// These make many throws, and a busy machine must not fail them.
vi.setConfig({ testTimeout: 60_000 });

function simulate(roller, inputs, length) {
  const dice = createDice(`${roller} ${JSON.stringify(inputs)}`);
  return Array.from({ length }, () => ROLLERS[roller](library, dice, inputs));
}

const meanOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** Within four standard errors, which honest dice miss about once in 16,000 seeds. */
function expectMean(numbers, expected) {
  const mean = meanOf(numbers);
  const error = Math.sqrt(meanOf(numbers.map((number) => (number - mean) ** 2)) / numbers.length);
  expect(Math.abs(mean - expected), `${mean} against ${expected}`).toBeLessThanOrEqual(4 * error);
}

const expectShare = (results, counts, share) =>
  expectMean(
    results.map((result) => (counts(result) ? 1 : 0)),
    share,
  );

const GEM = 347.9;
const JEWEL = 3410;

describe('treasure, simulated', () => {
  test('8.5% of Type A Land hoards have no coin, gem or jewel; gems average 347.9 gp and jewels 3,410', () => {
    const hoards = simulate('rollHoard', { type: 'A-land' }, 20_000);
    expectShare(hoards, ({ valueGp }) => valueGp === 0, 0.75 * 0.7 * 0.65 * 0.5 * 0.5);
    expectMean(
      hoards.flatMap(({ gems }) => gems),
      GEM,
    );
    expectMean(
      hoards.flatMap(({ jewellery }) => jewellery),
      JEWEL,
    );
    expectMean(
      hoards.map(({ maps }) => maps.length),
      0.4 * 3 * 0.25,
    );
  });

  // Each is a line's chance times the mean of its dice: copper, silver, gold, gems, jewellery.
  test.each([
    ['A-land', 0.25 * 3500, 0.3 * 3500, 0.35 * 7000, 0.5 * 21, 0.5 * 21],
    ['A-desert', 0.2 * 2500, 0.25 * 2500, 0.3 * 3500, 0.5 * 25, 0.5 * 25],
    ['A-water', 0, 0, 0.6 * 17_500, 0.6 * 35, 0.6 * 35],
    ['B', 0.5 * 4500, 0.25 * 3500, 0.25 * 2000, 0.25 * 3.5, 0.25 * 3.5],
    ['C', 0.2 * 6500, 0.3 * 2500, 0, 0.25 * 2.5, 0.25 * 2.5],
    ['D', 0.1 * 4500, 0.15 * 6500, 0.6 * 3500, 0.3 * 4.5, 0.3 * 4.5],
    ['E', 0.05 * 5500, 0.3 * 6500, 0.25 * 4500, 0.1 * 5.5, 0.1 * 5.5],
    ['F', 0, 0.1 * 11_000, 0.45 * 6500, 0.2 * 13, 0.2 * 13],
    ['G', 0, 0, 0.75 * 25_000, 0.25 * 10.5, 0.25 * 5.5],
    ['H1', 0.25 * 6750, 0.5 * 25_250, 0.75 * 17_500, 0.5 * 25.5, 0.5 * 12.5],
    ['H2', 0.25 * 13_500, 0.5 * 50_500, 0.75 * 35_000, 0.5 * 50.5, 0.5 * 25],
    ['H3', 0.25 * 27_000, 0.5 * 101_000, 0.75 * 70_000, 0.5 * 101, 0.5 * 50],
    ['I', 0, 0, 0, 0.5 * 9, 0.5 * 9],
  ])('Type %s averages what its lines promise', (type, ...means) => {
    const amounts = simulate('rollHoard', { type }, 2500).map(({ cp, sp, gp, gems, jewellery }) => [
      cp,
      sp,
      gp,
      gems.length,
      jewellery.length,
    ]);
    means.forEach((mean, column) =>
      expectMean(
        amounts.map((row) => row[column]),
        mean,
      ),
    );
  });

  test('a third of rooms have a monster, and 5 in 18 have treasure', () => {
    const rooms = simulate('stockRoom', { level: 1 }, 10_000);
    expectShare(rooms, ({ monster }) => monster, 1 / 3);
    expectShare(rooms, ({ treasure }) => treasure, 5 / 18);
  });

  test('level 8 rooms have gold half the time, gems 8 times in 20, and half an item each', () => {
    const hoards = simulate('rollRoomTreasure', { level: 8 }, 10_000);
    expectShare(hoards, ({ gp }) => gp, 1 / 2);
    expectShare(hoards, ({ gems }) => gems.length, 8 / 20);
    expectMean(
      hoards.map(({ items }) => items.length),
      (1 + 2 + 3 + 4) / 20,
    );
  });
});

describe('encounters, simulated', () => {
  test.each([
    ['checkCity', 12, 10],
    ['checkCity', 2, 12],
    ['checkMarsh', 8, 12],
    ['checkMarsh', 14, 10],
    ['checkMarsh', 20, 8],
    ['checkMarsh', 2, 6],
  ])('%s at hour %i brings one in %i', (roller, hour, odds) => {
    expectShare(
      simulate(roller, { ward: 1, terrain: 'forest', hour }, 15_000),
      ({ encounter }) => encounter,
      1 / odds,
    );
  });

  test.each([
    [{ terrain: 'marshland' }, { animal: 30, plant: 20, people: 11, monster: 29, cthuloid: 10 }],
    [{ terrain: 'forest' }, { animal: 30, plant: 30, people: 5, monster: 20, cthuloid: 15 }],
    [{ terrain: 'agricultural' }, { animal: 20, plant: 20, people: 45, monster: 14, cthuloid: 1 }],
    [
      { terrain: 'marshland', via: 'road' },
      { animal: 20, plant: 3, people: 61, monster: 15, cthuloid: 1 },
    ],
    [{ terrain: 'forest', via: 'water' }, { people: 23 }],
    [{ terrain: 'ocean' }, { ship: 20 }],
  ])('%j gives %j in a hundred', (ground, shares) => {
    const met = simulate('rollMarshEncounter', ground, 3000);
    for (const [kind, share] of Object.entries(shares))
      expectShare(met, (one) => one.kind === kind, share / 100);
  });

  test('in a ward, 1% are monsters and 1% patrols, 1 in 20 groups has a class, and each side is surprised 2 in 9', () => {
    const met = simulate('rollCityEncounter', { ward: 1 }, 15_000);
    const people = met.filter(({ kind }) => kind === 'people');
    expectShare(met, ({ hd }) => hd !== undefined, 0.01);
    expectShare(met, ({ kind }) => kind === 'patrol', 0.01);
    expectShare(people, ({ classed }) => classed.length, 1 / 20);
    for (const side of ['party', 'opposition'])
      expectShare(met, ({ surprised }) => surprised === side, 2 / 9);
  });

  test('a shift leaves the weather as it was 5 times in 8', () => {
    expectShare(simulate('rollWeather', { from: 10 }, 10_000), ({ row }) => row === 10, 5 / 8);
  });
});

describe('the dice are independent', () => {
  const d10 = (dice) => dice.roll('die', 'Die', '1d10');

  /** Chi-squared over the 100 pairs of two d10s: 99 degrees of freedom fall between these 9,999 times in 10,000. */
  function expectEvenPairs(pairs) {
    const counts = new Array(100).fill(0);
    for (const [first, second] of pairs) counts[first * 10 + second - 11]++;
    const expected = pairs.length / 100;
    const spread = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    expect(spread).toBeGreaterThan(53);
    expect(spread).toBeLessThan(164);
  }

  test('in pairs from one stream', () => {
    const dice = createDice('pairs');
    expectEvenPairs(upTo(20_000).map(() => [d10(dice), d10(dice)]));
  });

  test.each(['', 'seed-'])('in the first two throws of seeds “%s1”, and so on', (stem) => {
    expectEvenPairs(
      upTo(10_000)
        .map((n) => createDice(stem + n))
        .map((dice) => [d10(dice), d10(dice)]),
    );
  });

  test.each(['', 'seed-'])('in the first throws of neighbouring seeds from “%s1”', (stem) => {
    expectEvenPairs(upTo(10_000).map((n) => [2 * n, 2 * n + 1].map((seed) => d10(createDice(stem + seed)))));
  });
});
