import { expect, test } from 'vitest';
import { createDice, loadLibrary, record } from '../../../src/engine';
import { rollFoes } from '../../../src/engine/fight/rounds';
import { hasMoved } from '../../../src/engine/revise';
import { library, packs } from '../../support/library';
import { evenTable, shippedWith } from '../../support/packs';

const earlier = loadLibrary(packs.filter(({ id }) => id !== 'stand-ins-powers'));

const sorts = [...library.tables.values()].flatMap(({ id: table, rows }) =>
  rows.filter(({ creature }) => creature?.hd).map(({ id: row, label }) => ({ table, row, label })),
);
const sortOf = (name, isBelow = false) =>
  sorts.find(({ table, label }) => label === name && table.startsWith('dungeon-') === isBelow);
const meet = (sort, tables = library, seed = 'a') => rollFoes(tables, createDice(seed), { sort, count: 1 });
const groups = sorts.map((sort) => meet(sort));
const pairs = groups.flatMap(({ name, stats }) =>
  (stats.powers ?? []).map((power, index) => ({ name, power, rule: stats.rules?.[index] })),
);
const ruleOf = (sort, power, tables = library) => {
  const { powers, rules } = meet(sort, tables).stats;
  return rules[powers.indexOf(power)];
};

test('every listed power has a rule, in whole sentences that fit a line', () => {
  expect(pairs.length).toBeGreaterThanOrEqual(372);
  expect(pairs.filter(({ rule = '' }) => !/^[A-Z].{10,118}\.$/.test(rule))).toEqual([]);
});

test('a rule names only the five saves, and the one that the fight asks for on a hit', () => {
  const named = pairs.flatMap(({ rule }) => [...rule.matchAll(/against (\w+)/g)].map(([, save]) => save));
  expect(new Set(named)).toEqual(new Set(['death', 'wands', 'stone', 'breath', 'spells']));
  const asked = new Map(library.rules('fights').onAHit.map(({ power, save }) => [power, save]));
  const disagreeing = pairs.filter(
    ({ power, rule }) => asked.get(power) && !rule.includes(`against ${asked.get(power)}`),
  );
  expect(disagreeing).toEqual([]);
});

test('every row says where its numbers are from', () => {
  const rows = ['marsh', 'dungeon', 'general'].flatMap((id) => library.table(`powers-${id}`).rows);
  const isSourced = ({ rulings = [] }) => rulings.some((id) => library.rulings.get(id).origin);
  expect(rows.filter((row) => !isSourced(row))).toEqual([]);
});

test('the dungeon’s chimera has White Box’s 50 ft breath, and the marsh’s has OSRIC’s 60 ft', () => {
  expect(ruleOf(sortOf('Chimera', true), 'fire breath')).toMatch(/50 ft for 3d8/);
  expect(ruleOf(sortOf('Chimera'), 'breath')).toMatch(/60 ft for 3d8/);
});

test('a creature’s own row comes before the general one, and a power with neither keeps its place', () => {
  const own = shippedWith(
    evenTable('powers-marsh', ['Couatl, constricts: It hugs.']),
    evenTable('powers-general', ['constricts: It squeezes.', 'poison: It stings.']),
  );
  expect(meet(sortOf('Couatl'), own).stats.rules).toEqual(['It stings.', 'It hugs.', '', '']);
});

test('each of Bhakashal’s own 23 creatures has an invented power, apart from the listed powers', () => {
  const own = groups.filter(({ creature, name }) => creature.book === 'BH' && name !== 'Flightless bird');
  expect(new Set(own.map(({ name }) => name)).size).toBe(23);
  expect(own.filter(({ stats }) => stats.powers || !stats.invented?.rule)).toEqual([]);
});

test('whatever always casts has spells, and a monster’s are all on the shipped lists', () => {
  const casters = groups.filter(({ stats }) => stats.powers?.some((one) => /^(spells|illusions)$/.test(one)));
  expect(casters.length).toBeGreaterThan(10);
  expect(casters.filter(({ spells }) => !spells?.length)).toEqual([]);
  const lists = [...library.tables.values()].filter(({ id }) => /^(mage|cleric)-spells-/.test(id));
  const shipped = new Set(lists.flatMap(({ rows }) => rows.map(({ label }) => label)));
  const known = library
    .table('monster-spells')
    .rows.flatMap(({ label }) => label.replace(/^.*: (\(.*\) )?/, '').split(', '));
  expect(known.filter((spell) => !shipped.has(spell))).toEqual([]);
});

const dragon = (tables, given, isBelow = false) =>
  record(tables, {
    ...{ roller: 'rollFoes', seed: 'a', given },
    inputs: { sort: sortOf('Black dragon', isBelow), count: 1 },
  });

test('a black dragon of the marsh casts on 10 in 100, and the dungeon’s never does', () => {
  expect(dragon(library, { 'foes/casts': 10 }).result.spells).toContain('Sleep');
  expect(dragon(library, { 'foes/casts': 11 }).result.spells).toBeUndefined();
  expect(dragon(library, {}, true).throws.map(({ path }) => path)).not.toContain('foes/casts');
});

test('earlier packs give the same powers with no rules or spells, and their rolls can still be rerolled', () => {
  const old = dragon(earlier, {});
  expect(old.result.stats.powers).toEqual(['breath', 'may cast spells']);
  expect([old.result.stats.rules, meet(sortOf('Couatl'), earlier).spells]).toEqual([undefined, undefined]);
  expect(hasMoved(library, old)).toBe(false);
});

test('rewording a rule leaves earlier rolls free to be rerolled', () => {
  const reworded = shippedWith(evenTable('powers-marsh', ['Black dragon, breath: It spits.']));
  expect(hasMoved(reworded, dragon(library, {}))).toBe(false);
});
