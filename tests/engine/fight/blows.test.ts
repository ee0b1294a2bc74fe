import { describe, expect, test } from 'vitest';
import { createDice, rollAttack, rollMorale, rollSave } from '../../../src/engine';
import { experienceFor } from '../../../src/engine/fight/experience';
import { library } from '../../support/library';
import { roll, throwAt, upTo } from '../../support/rolls';

/** On how many faces of a die it comes true. Counting every face gives the odds exactly. */
const faces = (roller, inputs, path, field, sides = 20) =>
  upTo(sides).filter((face) => roll(roller, inputs, { [path]: face }).result[field]).length;

describe('an attack', () => {
  test.each([
    [1, 9, 11],
    [1, 2, 4],
    [0.5, 9, 10],
    [0, 5, 6],
    [4, 5, 10],
    [8, -4, 5],
    [0, -5, 1],
    [15, 9, 20],
  ])('by %d hit dice on AC %i hits on %i faces in 20', (hd, ac, expected) =>
    expect(faces('rollAttack', { hd, ac, damage: '1d6' }, 'hit', 'hit')).toBe(expected),
  );

  test.each([
    ['1d6+2', { damage: 7 }, 7],
    ['1d4-3', { damage: -2 }, 1],
    ['0', {}, 0],
    ['3', {}, 3],
  ])('for %s, given %j, does %i', (damage, given, done) =>
    expect(roll('rollAttack', { hd: 1, ac: 9, damage }, { hit: 20, ...given }).result).toEqual({
      hit: true,
      damage: done,
    }),
  );

  test('with a weapon does 1d8', () =>
    expect(throwAt(roll('rollAttack', { hd: 1, ac: 9, damage: 'weapon' }, { hit: 20 }), 'damage').dice).toBe(
      '1d8',
    ));

  test('of 2 hit dice on AC 5 for 1d6 averages 1.4, with nothing for a miss', () => {
    const dice = createDice('blows');
    const blows = upTo(20_000).map(() => rollAttack(library, dice, { hd: 2, ac: 5, damage: '1d6' }));
    expect(blows.filter(({ hit, damage }) => hit !== damage > 0)).toEqual([]);
    expect(blows.reduce((sum, { damage }) => sum + damage, 0) / blows.length).toBeCloseTo(0.4 * 3.5, 1);
  });
});

test.each([
  [1, 'death', 6],
  [1, 'wands', 5],
  [1, 'stone', 4],
  [1, 'breath', 3],
  [1, 'spells', 2],
  [0.5, 'spells', 1],
  [8, 'breath', 10],
  [20, 'death', 19],
])('%d hit dice save against %s on %i faces in 20', (hd, against, expected) =>
  expect(faces('rollSave', { hd, against }, 'save', 'saved')).toBe(expected),
);

test.each([
  [2, 1],
  [6, 15],
  [7, 21],
  [9, 30],
  [12, 36],
])('morale %i holds on %i throws in 36', (morale, expected) => {
  expect(throwAt(roll('rollMorale', { morale }), 'morale').dice).toBe('2d6');
  const totals = upTo(6).flatMap((first) => upTo(6).map((second) => first + second));
  const holds = (total) => roll('rollMorale', { morale }, { morale: total }).result.holds;
  expect(totals.filter(holds)).toHaveLength(expected);
});

test.each([
  [rollAttack, { hd: -1, ac: 5, damage: '1d6' }, /hit dice/],
  [rollAttack, { hd: 1, damage: '1d6' }, /armour class/],
  [rollAttack, { hd: 1, ac: 5, damage: 'lots' }, /Damage is dice or a number/],
  [rollSave, { hd: 1, against: 'fire' }, /death, wands, stone, breath, spells/],
  [rollSave, { hd: NaN, against: 'death' }, /hit dice/],
  [rollMorale, {}, /morale/],
])('bad input %# is refused by name', (roller, inputs, message) =>
  expect(() => roller(library, createDice('bad'), inputs)).toThrow(message),
);

describe('a chase', () => {
  const [slow, usual] = [{ move: 6 }, { move: 12 }];
  const [few, many] = [2, 9].map((count) => ({ ...usual, count }));

  test.each([
    ['open', usual, usual, 50],
    ['forest', usual, usual, 75],
    ['open', usual, slow, 75],
    ['city', slow, usual, 25],
    ['open', { move: 9 }, usual, 50],
    ['open', few, many, 60],
    ['open', many, few, 35],
    ['forest', usual, slow, 95],
    ['open', usual, { ...usual, surprised: true }, 100],
    ['open', slow, { move: 0 }, 100],
  ])('in the %s, %j escapes %j on %i in 100', (ground, party, foes, expected) => {
    const escapes = (escape) =>
      roll('rollChase', { party, foes, ground }, {}, { otherwise: { escape } }).result.escaped;
    expect(upTo(100).filter(escapes)).toHaveLength(expected);
  });

  test('below ground goes past a corner on 2 in 6, and dropped food stops a beast on 3', () => {
    const inputs = { party: usual, foes: usual, ground: 'below' };
    expect(faces('rollChase', inputs, 'pursuit', 'escaped', 6)).toBe(4);
    expect(faces('rollChase', { ...inputs, dropped: 'food' }, 'distraction', 'distracted', 6)).toBe(3);
  });
});

test.each([
  [undefined, 0, 5, 1],
  [0.5, 0, 5, 1],
  [1, -1, 7, 2],
  [1, 0, 10, 3],
  [1, 1, 15, 4],
  [3, 3, 50, 25],
  [6, 3, 350, 300],
  [10, 1, 900, 700],
  [15, 0, 1650, 1150],
  [30, 0, 2500, 2000],
])('%s hit dice, plus %i, are worth %i, and %i more with a dangerous power', (hd, hdPlus, base, bonus) =>
  expect([false, true].map((dangerous) => experienceFor(library, { hd, hdPlus, dangerous }))).toEqual([
    base,
    base + bonus,
  ]),
);
