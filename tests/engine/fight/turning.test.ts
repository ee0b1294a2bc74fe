import { expect, test } from 'vitest';
import { record } from '../../../src/engine';
import { isUndead, turningNeeded } from '../../../src/engine/fight';
import { library } from '../../support/library';

// The columns of Old-School Essentials: 1, 2, 2 with a power, 3, 4, 5, 6, and 7 to 9 hit dice.
const COLUMNS = [{ hd: 1 }, { hd: 2 }, { hd: 2, hasPower: true }, ...[3, 4, 5, 6, 9].map((hd) => ({ hd }))];
const MARKS = { turned: 'T', destroyed: 'D', unmoved: '-' };

test.each([
  [1, '7 9 11 - - - - -'],
  [2, 'T 7 9 11 - - - -'],
  [3, 'T T 7 9 11 - - -'],
  [4, 'D T T 7 9 11 - -'],
  [6, 'D D D T T 7 9 11'],
  [8, 'D D D D D T T 7'],
  [11, 'D D D D D D D D'],
])('a cleric of level %i has the row %s', (level, row) => {
  const needs = COLUMNS.map((undead) => turningNeeded(library, level, undead));
  expect(needs.map((needed) => MARKS[needed] ?? needed).join(' ')).toBe(row);
});

test('nothing of more than 9 hit dice is turned', () =>
  expect(turningNeeded(library, 20, { hd: 10 })).toBe('unmoved'));

const fates = (level, hitDice, given) =>
  record(library, {
    roller: 'rollTurning',
    inputs: { level, undead: hitDice.map((hd) => ({ hd })) },
    seed: 'a',
    given,
  }).result.fates;

test('2d6 hit dice are affected, the weakest first, and at least one creature', () => {
  expect(fates(1, [2, 1, 2, 1], { turning: 9, affected: 5 })).toEqual([
    'turned',
    'turned',
    'unmoved',
    'turned',
  ]);
  expect(fates(1, [2, 1], { turning: 8, affected: 12 })).toEqual(['unmoved', 'turned']);
  expect(fates(1, [1], { turning: 6 })).toEqual(['unmoved']);
  expect(fates(9, [4, 4], { turning: 2, affected: 2 })).toEqual(['destroyed', 'unmoved']);
});

test('the undead are known by name or by power, and a musk zombie is a plant', () => {
  const all = [['Wight'], ['lacedon (ghoul)', ['undead']], ['yellow musk zombie', ['mindless']]];
  expect(all.map(([name, powers]) => isUndead(library, name, powers))).toEqual([true, true, false]);
});
