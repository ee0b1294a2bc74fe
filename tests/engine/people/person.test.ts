import { describe, expect, test } from 'vitest';
import { createDice, revise, rollPerson } from '../../../src/engine';
import { notablesOf, tiesOf } from '../../../src/engine/people/ties';
import { library } from '../../support/library';
import { evenTable, shippedWith } from '../../support/packs';
import { roll, upTo } from '../../support/rolls';

const PEOPLES = 'Chitin Garudin Jugyi Emberi Kutya Malu Rakasta Saan Togmu Urdyll Vodnik Yalan'.split(' ');
const MOTIVES = ['food', 'water', 'survival', 'curiosity', 'wealth', 'alliances or enmities'];

const lines = (id) => library.table(id).rows.map(({ text }) => text);
const namesOf = (people) => {
  const id = `name-${people.toLowerCase()}`;
  return lines(`${id}-start`).flatMap((start) => lines(`${id}-end`).map((end) => start + end));
};
const many = (count, inputs, from = library) => {
  const dice = createDice('people');
  return upTo(count).map(() => rollPerson(from, dice, inputs));
};
const wantDrawn = (inputs, seed, otherwise = {}) =>
  roll('rollPerson', { people: 'Saan', ...inputs }, {}, { seed, otherwise }).throws.find(({ table }) =>
    table?.startsWith('want'),
  );

describe('names', () => {
  test.each(PEOPLES)('S90: the %s have at least 400, each one word of a sayable length', (people) => {
    const names = [...new Set(many(4000, { people }).map(({ name }) => name))];
    expect(names.length).toBeGreaterThanOrEqual(400);
    expect(names.filter((name) => !/^[A-Z][a-z-]{2,12}$/.test(name))).toEqual([]);
  });

  test('no people shares more than a few with the others', () => {
    const all = PEOPLES.flatMap(namesOf);
    expect(all.length - new Set(all).size).toBeLessThan(10);
  });

  test('no two parts join into an unfortunate word', () => {
    const unfortunate = /anal|anus|arse|bum|cock|cum|fart|homo|piss|rape|shit|tit|turd|wank/i;
    expect([...PEOPLES, 'Stranger'].flatMap(namesOf).filter((name) => unfortunate.test(name))).toEqual([]);
  });

  test('a people that has no table has a stranger’s name', () => {
    expect(namesOf('Stranger')).toContain(many(1, { people: 'Hill giant' })[0].name);
  });

  test('S91: the classed have an epithet', () => {
    const { name } = roll('rollPerson', { people: 'Emberi', isClassed: true }, { 'name/_epithet': 1 }).result;
    expect(name).toMatch(/^\w+ the Bold$/);
  });
});

describe('manners and wants', () => {
  test('there are at least 100 of each, and all fit the one sentence', () => {
    const people = many(4000, { people: 'Saan' }).concat(many(500, { people: 'Saan', isHostile: true }));
    const ids = [...library.tables.keys()].filter((id) => /^(manner|want)/.test(id));
    expect(new Set(people.map(({ manner }) => manner)).size).toBeGreaterThanOrEqual(100);
    expect(new Set([...lines('want'), ...lines('want-hostile')]).size).toBeGreaterThanOrEqual(100);
    expect(ids.flatMap(lines).filter((line) => /^[A-Z]|[.,]/.test(line))).toEqual([]);
    expect(people.filter(({ want }) => /[:{]/.test(want))).toEqual([]);
  });

  test.each(MOTIVES)('S93: a want agrees with the motive %s, whatever the trade and mood', (motive) => {
    const trades = [
      undefined,
      'Bowyer',
      'Tavern',
      'Seer',
      'Pilgrims',
      'Hunters',
      'Caravan',
      'Garrison',
      'ship',
    ];
    for (const isHostile of [false, true])
      for (const who of [{ isMonster: true }, ...trades.map((trade) => ({ trade }))]) {
        const { reads } = wantDrawn({ ...who, motive, isHostile }, JSON.stringify(who), { 'want/_trade': 1 });
        expect(reads.split(':')[0]).toBe(motive.split(' ')[0]);
      }
  });

  test.each([
    [{ trade: 'Swordsmith' }, 1, 'want-arms'],
    [{ trade: 'Swordsmith' }, 2, 'want'],
    [{ trade: 'Swordsmith', isHostile: true }, 1, 'want-hostile'],
    [{ trade: 'Fishermen' }, 1, 'want-wild'],
    [{ trade: 'Mint' }, 1, 'want'],
    [{ trade: 'House Patrol' }, 3, 'want-patrol'],
    [{ trade: 'Garrison', isHostile: true }, 3, 'want-patrol-hostile'],
    [{ isMonster: true }, 3, 'want-monster'],
  ])('S93: %o with a %i on the d3 draws on %s', (inputs, die, table) => {
    expect(wantDrawn(inputs, 'test', { 'want/_trade': die }).table).toBe(table);
  });

  test('a pasted list with no motives serves every motive', () => {
    const mine = shippedWith(evenTable('want', ['a nap']));
    expect(many(1, { people: 'Saan', motive: 'wealth' }, mine)[0].want).toBe('a nap');
  });
});

test.each(['name', 'manner', 'want'])('the %s rerolls alone', (path) => {
  const made = roll('rollPerson', { people: 'Yalan', trade: 'Seer', motive: 'food', isClassed: true });
  const again = upTo(8).map((seed) => revise(library, made, { path, seed: `${seed}` }).result);
  for (const person of again) expect({ ...person, [path]: made.result[path] }).toEqual(made.result);
  expect(new Set(again.map((person) => person[path])).size).toBeGreaterThan(1);
});

test('S4, S5: there are twelve Houses and five temples to be tied to', () => {
  const { houses, temples } = tiesOf(library);
  expect([houses.length, houses[0], temples.length, temples[0]]).toEqual([
    12,
    'House Xandal',
    5,
    'Temple of Iospha (fire)',
  ]);
});

test('S96: Ward 1 has its two lords and its ghost, and no other ward has any', () => {
  const names = notablesOf(library, 1).map(({ name }) => name);
  expect(names).toEqual(['Dunwall the Daring', 'Ragam Roln', 'Mother of Roses']);
  expect(notablesOf(library, 2)).toEqual([]);
});
