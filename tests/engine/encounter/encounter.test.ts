import { describe, expect, test } from 'vitest';
import { hitDice, numberAppearing } from '../../../src/engine/library/figures';
import { roll, throwAt, under, upTo } from '../../support/rolls';

const LISTS = { animals: 1, plants: 31, humanoids: 51, monsters: 62, cthuloids: 91 };

/** A marshland encounter on `die` of one of Tables A to E. */
const marsh = (list, die, given = {}, inputs = {}) =>
  roll(
    'rollMarshEncounter',
    { terrain: 'marshland', ...inputs },
    { creature: LISTS[list], [`creature/${list}/marsh-${list}`]: die, ...given },
  );
const met = (list, die, given = {}, inputs = {}) => marsh(list, die, given, inputs).result;
const below = (list, given) => under(`creature/${list}/marsh-${list}`, given);

describe('figures', () => {
  test.each([
    ['1', 1],
    ['1-3', '1d3'],
    ['1-30', '1d30'],
    ['2-8', '2d4'],
    ['3-18', '3d6'],
    ['5-40', '5d8'],
    ['5-50', '5d10'],
    ['2-24', '2d12'],
    ['2-40', '2d20'],
    ['10-40', '10d4'],
    ['2-4', '1d3+1'],
    ['2-5', '1d4+1'],
    ['20-30', '1d11+19'],
  ])('G3: %s appearing is %s', (printed, dice) => {
    expect(numberAppearing(printed)).toBe(dice);
  });

  test('G3, S9: giant rats number 5d10, and each has a d4 of hit points', () => {
    const made = marsh('animals', 68, below('animals', { 'giant-rat/number': 50 }));
    expect(made.result).toMatchObject({ name: 'Giant rat', count: 50, hd: 0, hitPoints: { length: 50 } });
    expect(throwAt(made, `${made.result.path}/number`).dice).toBe('5d10');
    expect(throwAt(made, `${made.result.path}/hp/50`).dice).toBe('1d4');
  });

  test('G4: a range of hit dice is even, even where a number appearing would not be', () => {
    expect(hitDice('2-8').dice).toBe('1d7+1');
  });

  test('G4, S9: one roll gives the whole group its hit dice, and each member rolls that many d8', () => {
    const given = under('cifal', { number: 2, 'hit-dice': 9, 'hp/1': 9, 'hp/2': 72 });
    const made = marsh('animals', 15, below('animals', given));
    expect(made.result).toMatchObject({ hd: 9, hitPoints: [9, 72] });
    expect(throwAt(made, `${made.result.path}/hit-dice`).dice).toBe('1d3+7');
  });

  test('G4, S15: a monster’s variable hit dice are 1d6+4', () => {
    const made = marsh('monsters', 10, below('monsters', { 'dhirn/hit-dice': 10 }));
    expect(made.result).toMatchObject({ name: 'Dhirn', hd: 10 });
    expect(throwAt(made, `${made.result.path}/hit-dice`).dice).toBe('1d6+4');
  });

  test.each([
    ['plants', 1, 'Basidirond', '1-2', 'MM2'],
    ['plants', 4, 'Bloodthorn', '1', 'MM2'],
    ['monsters', 66, 'Shadow', '2-20', 'MM'],
    ['humanoids', 46, 'Rakasta', '1-4', 'BH'],
  ])('G5: among %s, %i is the %s, %s appearing, from %s', (list, die, name, number, book) => {
    expect(met(list, die)).toMatchObject({ name, creature: { number, book } });
  });

  test('G5: misspelt names are mended', () => {
    expect(roll('rollMarshEncounter', { terrain: 'ocean' }, { creature: 13 }).result.name).toBe(
      'Ixitxachitl',
    );
    const river = roll('rollMarshEncounter', { terrain: 'forest', via: 'water' }, { creature: 44 });
    expect(river.result.name).toBe('Froghemoth');
  });

  test('G6: black dragons number 1d2 in the city and 1d4 in the marsh', () => {
    const city = roll(
      'rollCityEncounter',
      { ward: 1 },
      { establishment: 1, monster: 61, 'monster/dragon/city-dragons': 1 },
    );
    const wild = marsh('monsters', 13, below('monsters', { 'dragon/marsh-dragons': 1 }));
    expect([city, wild].map((made) => throwAt(made, `${made.result.path}/number`).dice)).toEqual([
      '1d2',
      '1d4',
    ]);
  });

  test.each([
    ['animals', 53, 'lizard/marsh-lizards', ['Fire lizard', 'Giant lizard']],
    ['monsters', 53, 'naga/marsh-nagas', ['Guardian naga', 'Spirit naga']],
    ['monsters', 45, 'lycanthrope/marsh-lycanthropes', ['Wereboar', 'Wererat', 'Weretiger', 'Werewolf']],
  ])('G2: among %s on %i, %s has one face for each of %j', (list, die, path, names) => {
    const on = (face) => met(list, die, below(list, { [path]: face })).name;
    expect(upTo(names.length).map(on)).toEqual(names);
    expect(() => on(names.length + 1)).toThrow(RangeError);
  });
});

describe('surprise and distance', () => {
  test.each([
    [2, 3, 'party', [20, 30, 40]],
    [3, 2, 'opposition', [20, 30, 40]],
    [3, 3, 'neither', upTo(10).map((die) => die * 10)],
    [2, 2, 'neither', upTo(10).map((die) => die * 10)],
  ])(
    'E1, G7: %i for the party and %i for the others surprise %s, at %j ft',
    (party, opposition, surprised, feet) => {
      const at = (distance) => met('animals', 1, { ...under('surprise', { party, opposition }), distance });
      expect(feet.map(at)).toMatchObject(feet.map((distance) => ({ surprised, feet: distance })));
      expect(() => at(feet[0] - 10)).toThrow(RangeError);
      expect(() => at(feet.at(-1) + 10)).toThrow(RangeError);
    },
  );

  test('initiative is a d6 a side', () => {
    const { result, throws } = roll('rollInitiative', {}, { party: 6, opposition: 2 });
    expect(result).toEqual({ party: 6, opposition: 2 });
    expect(throws.map(({ dice }) => dice)).toEqual(['1d6', '1d6']);
  });
});

describe('reaction', () => {
  const party = { charisma: 18, outsiders: true, weapons: true };
  const valuesOf = ({ reaction }) => reaction.modifiers.map(({ value }) => value);

  test.each([
    ['a 7 HD animal', 'animals', 21, [-35]],
    ['a 0 HD animal', 'animals', 68, []],
    ['a 4 HD plant', 'plants', 4, [-20]],
    ['a mindless 8 HD monster', 'monsters', 35, [-80]],
    ['a thinking 10 HD monster', 'monsters', 43, [-100, 20]],
    ['a 9 HD cthuloid', 'cthuloids', 16, [-90]],
    ['people in the marsh', 'humanoids', 51, [20]],
  ])('E2: %s meets armed outsiders with charisma 18', (_, list, die, values) => {
    expect(valuesOf(met(list, die, {}, { party }))).toEqual(values);
  });

  test.each([
    ['people', { establishment: 3 }, [20, -10, -20]],
    ['a patrol', { establishment: 99 }, [20, -10, -20]],
    ['a 7 HD rakshasa', { establishment: 1, monster: 86 }, [-70, 20]],
  ])('E2: in the city, %s meeting the same party', (_, given, values) => {
    const { result } = roll('rollCityEncounter', { ward: 1, party }, given);
    expect(valuesOf(result)).toEqual(values);
    expect(result.reaction.modifier).toBe(values.reduce((sum, value) => sum + value));
  });

  test('E2: with no party, people have no modifier', () => {
    const { reaction } = roll('rollCityEncounter', { ward: 1 }, { establishment: 3 }).result;
    expect(reaction).toMatchObject({ modifier: 0, modifiers: [] });
  });

  test.each([
    [1, 5, /^Violent/, true],
    [6, 25, /^Hostile/, true],
    [26, 45, /^Wary/, false],
    [46, 55, /^Neutral/, false],
    [56, 75, /^Unsure/, false],
    [76, 95, /^Friendly/, false],
    [96, 100, /^Enthusiastic/, false],
  ])('S1: %i to %i is %s', (low, high, text, hostile) => {
    for (const die of [low, high]) {
      const { reaction } = met('humanoids', 1, { reaction: die });
      expect(reaction).toMatchObject({ die, text: expect.stringMatching(text), hostile });
    }
  });

  test('S1: a modified roll past either end reads the end band', () => {
    expect(met('cthuloids', 7, { reaction: 100 }).reaction.text).toMatch(/^Violent/);
    expect(met('humanoids', 1, { reaction: 100 }, { party }).reaction.text).toBe('Enthusiastic');
  });

  test('S3: charisma from 3 to 18', () => {
    const modifiers = upTo(18, 3).map(
      (charisma) => met('humanoids', 1, {}, { party: { charisma } }).reaction.modifier,
    );
    expect(modifiers).toEqual([-15, -10, -10, -5, -5, -5, 0, 5, 5, 10, 10, 10, 15, 15, 15, 20]);
  });
});

describe('kinds and motives', () => {
  test('E3: the cifal is an animal on Table A and a plant on Table B', () => {
    expect(met('animals', 15)).toMatchObject({ name: 'Cifal', kind: 'animal' });
    expect(met('plants', 14)).toMatchObject({ name: 'Cifal', kind: 'plant' });
  });

  test('E3: in the city and at sea, each creature has its own label', () => {
    const city = (monster) =>
      roll('rollCityEncounter', { ward: 1 }, { establishment: 1, monster }).result.kind;
    const sea = (creature) => roll('rollMarshEncounter', { terrain: 'ocean' }, { creature }).result.kind;
    expect([city(31), city(49), sea(56), sea(12)]).toEqual(['animal', 'monster', 'animal', 'monster']);
  });

  const SIMPLE = [/food.*water/, /food.*water/, /movement/, /movement/, /survival/, /survival/];
  const THINKING = [/^food$/, /^water$/, /survival/, /curiosity/, /wealth/, /alliances/];

  test.each([
    ['an animal', 'animals', 1, SIMPLE],
    ['a plant', 'plants', 4, SIMPLE],
    ['a mindless monster', 'monsters', 35, SIMPLE],
    ['a thinking monster', 'monsters', 43, THINKING],
    ['a humanoid', 'humanoids', 1, THINKING],
  ])('E4: %s has one motive from its own d6', (_, list, die, motives) => {
    expect(upTo(6).map((motive) => met(list, die, { motive }).motive)).toEqual(
      motives.map((motive) => expect.stringMatching(motive)),
    );
  });

  test('E4: a cthuloid has none', () => {
    expect(met('cthuloids', 1)).not.toHaveProperty('motive');
  });
});
