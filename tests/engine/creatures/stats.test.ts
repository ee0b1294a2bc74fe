import { describe, expect, test } from 'vitest';
import { loadLibrary } from '../../../src/engine';
import { personStats } from '../../../src/engine/creatures/stats';
import { statLine } from '../../../src/game/creatures/stat-line';
import { library, packs } from '../../support/library';
import { evenTable, shippedWith } from '../../support/packs';
import { roll, unrecorded, upTo } from '../../support/rolls';

const ROWS = [...library.tables.values()].flatMap((table) =>
  table.rows
    .filter(({ creature, link }) => creature && !link)
    .map(({ id }) => ({ table: table.id, row: id })),
);

const one = (sort) => unrecorded('rollFoes', { sort, count: 1 });
const find = (row, isBelow = false) =>
  one(ROWS.find((sort) => sort.row === row && sort.table.startsWith('dungeon') === isBelow));
const lineOf = (group) => statLine({}, group, group.stats);

const WHOLE = {
  ac: expect.any(Number),
  move: expect.any(Number),
  attacks: expect.arrayContaining([expect.any(String)]),
  morale: expect.any(Number),
  estimated: expect.any(Boolean),
};

/** All that has hit points, anywhere in a result. */
const livingIn = (value) =>
  typeof value === 'object' && value
    ? [...(value.hitPoints ? [value] : []), ...Object.values(value).flatMap(livingIn)]
    : [];

const MEETINGS = [
  ['rollCityEncounter', { ward: 1 }],
  ['rollCityEncounter', { ward: 40 }],
  ['callPatrol', { ward: 1 }],
  ...['marshland', 'forest', 'agricultural', 'ocean'].map((terrain) => ['rollMarshEncounter', { terrain }]),
  ['rollMarshEncounter', { terrain: 'marshland', via: 'water' }],
  ...[1, 5, 13].map((level) => ['stockRoom', { level }]),
  ['rollHoard', { type: 'H2' }],
];

test('every shipped creature has a whole stat line', () => {
  expect(ROWS.length).toBeGreaterThanOrEqual(297);
  for (const sort of ROWS) expect(one(sort).stats, sort.row).toMatchObject(WHOLE);
});

test('each of the 239 listed figures belongs to a row', () => {
  const listed = ROWS.filter((sort) => !one(sort).stats.estimated);
  expect(new Set(listed.map(({ table, row }) => `${table.startsWith('dungeon')} ${row}`)).size).toBe(239);
});

test.each(MEETINGS)('all whom %s brings, given %j, have one: ranks, leaders, guardians', (roller, inputs) => {
  const met = upTo(150).flatMap((seed) => livingIn(unrecorded(roller, inputs, { seed: `${seed}` })));
  expect(met.length).toBeGreaterThan(0);
  for (const { stats } of met) expect(stats).toMatchObject(WHOLE);
});

test('packs from before there were figures still roll, and leave them out', () => {
  const older = loadLibrary(packs.filter(({ id }) => id !== 'stand-ins-fights'));
  const met = MEETINGS.flatMap(([roller, inputs]) =>
    upTo(10).flatMap((seed) => livingIn(unrecorded(roller, inputs, { library: older, seed: `${seed}` }))),
  );
  expect(met.length).toBeGreaterThan(0);
  expect(met.filter(({ stats }) => stats)).toEqual([]);
});

describe('a stat line', () => {
  test('is its own table’s: the dungeon’s black dragon is not the marsh’s', () =>
    expect([find('black-dragon').stats, find('black-dragon', true).stats]).toMatchObject([
      { ac: 3, move: 24, by: 'fly', attacks: ['1d4', '1d4', '3d6'], morale: 8, estimated: false },
      { ac: 2, move: 24, by: 'fly', attacks: ['2d6', '2d6'], morale: 8, estimated: false },
    ]));

  test('marks what is estimated, and nothing else', () =>
    expect(
      [find('ogre', true), find('hero', true), find('evil-priest', true), find('saan')].map(lineOf),
    ).toEqual([
      'AC 5 · HD 4+1 · Move 9″ · 1d6+2 · Morale 10',
      'AC 2 · HD 4 · Move 9″ · 1d8 · Morale ≈8',
      'AC 2 · HD 3 · Move 9″ · 2d4 · Morale 8 · ≈ estimated',
      'AC 9 · level 0 · Move 12″ · 1d6 · Morale 7 · ≈ estimated',
    ]));

  test('of an unlisted plant has no move, and morale 12', () =>
    expect(find('snarewood').stats).toMatchObject({ move: 0, morale: 12, estimated: true }));

  test.each([
    ['1/2', 7, '1d6', 7],
    ['1', 7, '1d6', 7],
    ['3', 6, '2d4', 8],
    ['4+1', 5, '2d6', 8],
    ['7', 4, '1d6/2d6', 9],
    ['9', 3, '1d8/1d8/2d6', 10],
    ['10', 3, '1d8/1d8/2d8', 10],
    ['20', 3, '1d8/1d8/2d8', 11],
  ])('in the referee’s own table is estimated from HD %s', (hd, ac, attacks, morale) => {
    const mine = shippedWith(evenTable('mine', [{ id: 'ogre', text: 'Ogre', creature: { hd } }]));
    const [{ stats }] = unrecorded('rollTable', { table: 'mine' }, { library: mine }).groups;
    expect(stats).toEqual({ ac, move: 12, attacks: attacks.split('/'), morale, estimated: true });
  });
});

describe('people', () => {
  test('a fighter is AC 5 with 1d8 at full level, and anyone else AC 8 with 1d6 at half', () =>
    expect(['Mercenary', 'Warlock'].map((title) => personStats(library, title, 5))).toMatchObject([
      { ac: 5, attacks: ['1d8'], attacksAs: 5 },
      { ac: 8, attacks: ['1d6'], attacksAs: 2 },
    ]));

  test('a heavy patrol keeps its printed armour', () => {
    const { squads } = roll('callPatrol', { ward: 1 }, { 'encounter/patrol': 8 }).result.encounter;
    expect(Object.fromEntries(squads.map(({ troop, stats }) => [troop.name, stats.ac]))).toEqual({
      guard: 6,
      archer: 9,
      'heavy cavalry': 3,
      captain: 4,
      warlock: 7,
    });
  });

  test.each([
    ['conjurer', 'mage', 3, 2],
    ['wizard', 'mage', 11, 6],
    ['evil-high-priest', 'cleric', 8, 4],
  ])('a %s knows a %s’s spell for each of %i levels, up to spell level %i', (row, list, level, most) => {
    const allowed = upTo(most).flatMap((n) =>
      library.table(`${list}-spells-${n}`).rows.map(({ label }) => label),
    );
    const { spells } = find(row, true);
    expect(new Set(spells).size).toBe(level);
    expect(allowed).toEqual(expect.arrayContaining(spells));
  });

  test('a classed caster has spells, and a fighter none', () => {
    const met = upTo(300).flatMap(
      (seed) => unrecorded('rollMarshEncounter', { terrain: 'agricultural' }, { seed: `${seed}` }).classed,
    );
    const knowing = (title) =>
      new Set(met.filter((one) => one.class === title).map(({ spells, level }) => spells?.length === level));
    expect([knowing('Warlock'), knowing('Mercenary')]).toEqual([new Set([true]), new Set([false])]);
  });
});
