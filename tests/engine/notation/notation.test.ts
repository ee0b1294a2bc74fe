import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { facesFor, totalOf } from '../../../src/engine/notation/faces';
import { NotationError, parseDice } from '../../../src/engine/notation/notation';
import { oddsOf } from '../../../src/engine/notation/odds';
import { readTyped } from '../../../src/engine/notation/typed';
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
    ['4d6-L', [1, 6, 3, 5], 14, 3, 18],
    ['4d6 drop lowest', [2, 6, 3, 5], 14, 3, 18],
    ['5d6dl2+1', [1, 6, 3, 5, 2], 15, 4, 19],
    ['4d6dh1', [1, 6, 3, 5], 9, 3, 18],
    ['2d20 − H', [17, 4], 4, 1, 20],
    ['1d6!', [6, 6, 2], 14, 1, 66],
    ['2d4!x10-1d6', [4, 1, 3, 6], 74, 14, 879],
    ['2*(1d6+1)', [3], 8, 4, 14],
    ['((1d4+1)x2+1d6)x10', [2, 5], 110, 50, 160],
    ['1d6/2+1', [3], 3, 2, 4],
    ['W6', [4], 4, 1, 6],
    ['2w6+1', [4, 1], 6, 3, 13],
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
    ['1d6-L', 3, /keep at least one/],
    ['1d1!', 2, /at least 2 sides/],
    ['4d6!dl1', 3, /not both/],
    ['1d6/0', 4, /1 or more/],
    ['1d6x1d6', 4, /plain number/],
    ['12', 0, /no die/],
  ])('“%s” is refused, pointing at place %i', (text, at, message) => {
    expect(refusalOf(text)).toMatchObject({ at, message: expect.stringMatching(message) });
  });

  test.each([
    ['4d6-L', '4d6dl1'],
    ['4D6 drop the lowest', '4d6dl1'],
    ['2W20-H', '2d20dh1'],
  ])('%s is spelt %s', (text, spelling) => {
    expect(parseDice(text).text).toBe(spelling);
  });

  test('an exploding die is thrown again on its highest face only, recorded or not', () => {
    const throws = upTo(300).map((seed) => roll('rollDice', { dice: '1d4!' }, {}, { seed }).throws[0]);
    throws.forEach(({ faces, total }, index) => {
      expect(faces.join('')).toMatch(/^4*[123]$/);
      expect(total).toBe(faces.reduce((sum, face) => sum + face));
      expect(unrecorded('rollDice', { dice: '1d4!' }, { seed: index + 1 }).total).toBe(total);
    });
    expect(throws.some(({ faces }) => faces.length > 2)).toBe(true);
  });

  test('it is thrown again ten times at most', () => {
    const totals = upTo(20_000).map((seed) => unrecorded('rollDice', { dice: '1d2!' }, { seed }).total);
    expect(Math.max(...totals)).toBe(22);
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
      ...'1d6 d 2 0 66 1,000 999999 % + - − x * / ( ) kh kl k , ! dl dh L w'.split(' '),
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

  test('an exploding d6 never makes 6, makes 8 once in 36, and 66 with eleven sixes', () => {
    const odds = oddsOf(parseDice('1d6!'));
    expect(odds.has(6)).toBe(false);
    expect(odds.get(8)).toBeCloseTo(1 / 36, 12);
    expect(odds.get(66) * 6 ** 11).toBeCloseTo(1, 12);
    expect([...odds.values()].reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
    // 2+5, 3+4, 4+3 and 5+2: a 6 would have gone on.
    expect(oddsOf(parseDice('2d6!')).get(7)).toBeCloseTo(4 / 36, 12);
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
    ['1d6!', '14', 14],
    ['1d6!x10', '8', 80],
  ])('G1: on %s, “%s” is %i', (dice, typed, total) => {
    expect(readTyped(parseDice(dice), typed)).toBe(total);
  });

  test.each([
    ['3d6', '2', '3 to 18'],
    ['3d6', '19', '3 to 18'],
    ['1d100', '0', '1 to 100'],
    ['1d20', '00', '1 to 20'],
    ['1d6x1000', '2500', '1,000 to 6,000 in steps of 1,000'],
    ['1d6!', '6', 'each 6 is thrown again'],
    ['d66', '17', '11 to 66'],
    ['1d6', '', '1 to 6'],
    ['1d6', 'four', '1 to 6'],
    ['1d6', '2.5', '1 to 6'],
  ])('on %s, “%s” is refused with the range %s', (dice, typed, range) => {
    expect(() => readTyped(parseDice(dice), typed)).toThrow(range);
  });

  test.each(['1d6!', '3d2!', '2d4!x3-1d6!'])('every total of %s gets faces that make it', (text) => {
    const dice = parseDice(text);
    for (const total of oddsOf(dice).keys()) expect(totalOf(dice, facesFor(dice, total))).toBe(total);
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
