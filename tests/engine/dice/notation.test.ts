import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { facesFor, totalOf } from '../../../src/engine/dice/faces';
import { readTyped } from '../../../src/engine/dice/typed';
import { NotationError, parseDice } from '../../../src/engine/dice/notation';
import { oddsOf } from '../../../src/engine/dice/odds';
import { roll, unrecorded, upTo } from '../../support/rolls';

function refusalOf(text) {
  try {
    parseDice(text);
  } catch (error) {
    return error;
  }
}

const term = fc
  .tuple(fc.integer({ min: 1, max: 3 }), fc.constantFrom(2, 3, 4, 6), fc.constantFrom('', 'kh1', 'kl1', 'x5'))
  .map(([count, sides, more]) => `${count}d${sides}${more}`);

const smallDice = fc
  .tuple(term, fc.constantFrom('', '+2', '-3', '+1d4', '-1d4x2'), fc.constantFrom(1, 1, 2, 3))
  .map(([first, rest, by]) => (by === 1 ? first + rest : `(${first}${rest})/${by}`));

/** The total of every way that the dice can fall. */
function everyTotal(dice) {
  const ways = dice.terms
    .flatMap(({ count, sides }) => new Array(count).fill(sides))
    .reduce((all, sides) => all.flatMap((faces) => upTo(sides).map((face) => [...faces, face])), [[]]);
  return ways.map((faces) => totalOf(dice, faces));
}

describe('dice notation', () => {
  test.each([
    ['3d6', [1, 4, 6], 11, 3, 18],
    ['2d6+1', [2, 5], 8, 3, 13],
    ['1d6x1000', [4], 4000, 1000, 6000],
    ['1d4 * 10,000', [3], 30_000, 10_000, 40_000],
    ['d%', [73], 73, 1, 100],
    ['4d6kh3', [1, 6, 3, 5], 14, 3, 18],
    ['2d20kl1', [17, 4], 4, 1, 20],
    ['1D100 / 2', [5], 3, 1, 50],
    ['(1d3+1)×10', [2], 30, 20, 40],
    ['1d8−1d4', [2, 4], -2, -3, 7],
    ['d66', [3, 5], 35, 11, 66],
  ])('%s showing %j makes %i, and runs from %i to %i', (text, faces, total, min, max) => {
    expect(parseDice(text)).toMatchObject({ min, max });
    expect(totalOf(parseDice(text), faces)).toBe(total);
  });

  test.each([
    ['', 0, /Expected dice/],
    ['3d', 2, /sides/],
    ['2d6+', 4, /Expected dice/],
    ['2d6 apples', 4, /does not belong/],
    ['0d6', 0, /at least one/],
    ['1d0', 2, /sides/],
    ['(2d6', 4, /bracket/],
    ['2d6kh3', 3, /Keep from 1 to 2/],
    ['1d6/0', 4, /1 or more/],
    ['1d6x1d6', 4, /plain number/],
    ['12', 0, /no die/],
  ])('“%s” is refused, pointing at place %i', (text, at, message) => {
    expect(refusalOf(text)).toMatchObject({ at, message: expect.stringMatching(message) });
  });

  test('1,000 dice are rolled', () => {
    expect(roll('rollDice', { dice: '1000d6' }).throws[0].faces).toHaveLength(1000);
  });

  test.each(['1001d6', '600d6+401d4', '99999999999999999999d6'])('%s is more than 1,000 dice', (dice) => {
    expect(() => roll('rollDice', { dice })).toThrow('more than 1,000 dice');
    expect(() => unrecorded('rollDice', { dice })).toThrow('more than 1,000 dice');
  });

  test('a heap of brackets is refused without overflowing the stack', () => {
    expect(refusalOf('('.repeat(100_000))).toBeInstanceOf(NotationError);
  });

  test('the dice box keeps its label', () => {
    expect(roll('rollDice', { dice: '3d6', label: 'Strength' }, { dice: 17 })).toMatchObject({
      result: { total: 17 },
      throws: [{ label: 'Strength', dice: '3d6' }],
    });
  });

  test('any string gives dice that roll within their range, or an error that points into it', () => {
    const pieces = fc.constantFrom(
      ...'1d6 d 2 0 66 1,000 999999 % + - − x * / ( ) kh kl k ,'.split(' '),
      ' ',
    );
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: pieces, maxLength: 7 }),
      smallDice,
    );
    const readsOrRefuses = fc.property(text, (dice) => {
      const error = refusalOf(dice);
      if (error) return error instanceof NotationError && error.at >= 0 && error.at <= dice.length;
      const notation = parseDice(dice);
      expect(parseDice(notation.text)).toEqual(notation);
      const { total } = unrecorded('rollDice', { dice });
      return Number.isSafeInteger(total) && total >= notation.min && total <= notation.max;
    });
    fc.assert(readsOrRefuses, { seed: 1, numRuns: 4000 });
  });
});

describe('exact odds', () => {
  test('a 7 comes up six times in 36 on 2d6, and an 18 comes up 21 times in 1,296 on 4d6kh3', () => {
    expect(oddsOf(parseDice('2d6')).get(7)).toBeCloseTo(6 / 36, 12);
    expect(oddsOf(parseDice('4d6kh3')).get(18)).toBeCloseTo(21 / 1296, 12);
  });

  test('they agree with counting every way that the dice can fall', () => {
    const agrees = fc.property(smallDice, (text) => {
      const totals = everyTotal(parseDice(text));
      const odds = oddsOf(parseDice(text));
      expect([...odds.keys()]).toEqual([...new Set(totals)].sort((a, b) => a - b));
      for (const [total, chance] of odds)
        expect(chance).toBeCloseTo(totals.filter((one) => one === total).length / totals.length, 10);
    });
    fc.assert(agrees, { seed: 2, numRuns: 60 });
  });
});

describe('typing what real dice showed', () => {
  test.each([
    ['1d100', '00', 100],
    ['1d100', '07', 7],
    ['1d10', '0', 10],
    ['3d6', ' 11 ', 11],
    ['1d6x1000', '4', 4000],
    ['1d6x1000', '4,000', 4000],
    ['1d100/2', '00', 50],
    ['1d4-3', '−2', -2],
  ])('G1: on %s, “%s” is %i', (dice, typed, total) => {
    expect(readTyped(parseDice(dice), typed)).toBe(total);
  });

  test.each([
    ['3d6', '2', '3 to 18'],
    ['3d6', '19', '3 to 18'],
    ['1d100', '0', '1 to 100'],
    ['1d20', '00', '1 to 20'],
    ['1d6x1000', '2500', '1,000 to 6,000 in steps of 1,000'],
    ['d66', '17', '11 to 66'],
    ['1d6', '', '1 to 6'],
    ['1d6', 'four', '1 to 6'],
    ['1d6', '2.5', '1 to 6'],
  ])('on %s, “%s” is refused with the range %s', (dice, typed, range) => {
    expect(() => readTyped(parseDice(dice), typed)).toThrow(range);
  });

  test('every total that the dice can make gets faces that make it, and no other does', () => {
    const fits = fc.property(smallDice, (text) => {
      const dice = parseDice(text);
      const possible = new Set(everyTotal(dice));
      for (const total of upTo(dice.max + 1, dice.min - 1)) {
        if (possible.has(total)) expect(totalOf(dice, facesFor(dice, total))).toBe(total);
        else expect(() => facesFor(dice, total)).toThrow(RangeError);
      }
    });
    fc.assert(fits, { seed: 3, numRuns: 60 });
  });
});
