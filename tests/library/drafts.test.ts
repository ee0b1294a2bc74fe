import { expect, test } from 'vitest';
import { readTables } from '../../src/import';
import { repairsFor } from '../../src/import/repair';
import { purposeProblems, swapped, withLinked, withNewId } from '../../src/library/drafts';
import { matchShipped } from '../../src/library/match-shipped';
import { searchTables, wordsOf } from '../../src/library/search';
import { library } from '../support/library';
import { evenTable, shippedWith } from '../support/packs';
import { roll } from '../support/rolls';

test('a moved row keeps its share of the die', () => {
  const rows = [
    { id: 'a', range: [1, 5], text: 'Mud' },
    { id: 'b', range: [6, 6], text: 'Fog' },
  ];
  expect(swapped(rows, 0)).toEqual([
    { id: 'b', range: [1, 1], text: 'Fog' },
    { id: 'a', range: [2, 6], text: 'Mud' },
  ]);
});

test('links follow a table to its new id, and literal braces are left alone', () => {
  const [first, second] = withNewId(
    [evenTable('my-a', ['{my-b} {{my-b}}']), evenTable('my-b', ['Eels'])],
    'my-b',
    'temple',
  );
  expect([first.rows[0].text, second.id]).toEqual(['{temple} {{my-b}}', 'temple']);
});

test('an exported table takes along the referee’s tables that it leads to', () => {
  const tables = [
    evenTable('my-a', ['{my-b} {temple}']),
    evenTable('my-b', ['{my-c}']),
    evenTable('my-c', ['Eels']),
    evenTable('my-d', ['Fog']),
  ];
  const own = new Map(tables.map((table) => [table.id, table]));
  expect(withLinked([tables[0]], own).map(({ id }) => id)).toEqual(['my-a', 'my-b', 'my-c']);
});

test('two of a referee’s tables cannot be the same ward', () => {
  const [one, two] = ['my-a', 'my-b'].map((id) =>
    evenTable(id, ['Inn'], { ward: { number: 4, name: 'Dyers' } }),
  );
  expect(purposeProblems(two, [one, two])[0].message).toMatch(/already ward 4/);
});

test('“where do trolls come from?” finds the three tables that have them, and no patrol', () => {
  const found = searchTables(library, wordsOf('where do trolls come from?')).map(({ table }) => table.id);
  expect(found).toEqual(expect.arrayContaining(['marsh-animals', 'marsh-monsters', 'dungeon-monsters-5']));
  expect(found).not.toContain('ward-patrol');
});

const pastedInPlaceOf = (id, text) => {
  const { tables } = readTables(text);
  const drafts = withNewId(tables, tables[0].id, id);
  return shippedWith(...matchShipped(drafts, id, (other) => library.tables.get(other)?.data).tables);
};

test('pasted monsters matched with the shipped ones get their full names and guises, and keep their own figures', () => {
  const own = pastedInPlaceOf(
    'city-monsters',
    'd2\n1. Ape, Crimson [9HD/1NA/BH]\n2. Dragon (d2) 1. Silver [3HD/1NA/MM] 2. Mauve [4HD/1NA/MM]',
  );
  const meet = (given) =>
    roll('rollCityEncounter', { ward: 1 }, { establishment: 1, ...given }, { library: own }).result;
  expect(meet({ monster: 1 })).toMatchObject({ name: 'Crimson ape', kind: 'animal', hd: 9 });
  const dragon = meet({ monster: 2, 'monster/dragon/my-dragon': 1 });
  expect(dragon).toMatchObject({ name: 'Silver dragon', hd: 3, city: { guise: expect.any(String) } });
});

test('pasted potions and terrains matched with the shipped ones get their follow-up rolls', () => {
  const texts = (own, id) => own.table(id).rows.map(({ text }) => text);
  expect(
    texts(pastedInPlaceOf('magic-potion', '1 Growth\n2 Dragon Control*\n3 Hiccups'), 'magic-potion'),
  ).toEqual(['Potion of Growth', 'Potion of Dragon Control ({dragon-colour})', 'Hiccups']);
  expect(
    texts(pastedInPlaceOf('terrain-forest', '1-3: Animals (table A)\n4: Plants (table B)'), 'terrain-forest'),
  ).toEqual(['Animals: {marsh-animals}', 'Plants: {marsh-plants}']);
});

test('reactions on any die but a d100 are refused, since their modifiers are percentages', () => {
  expect(() => shippedWith(evenTable('reaction', ['Attack', 'Wait']))).toThrow(/needs a d100/);
});

test('a d100 whose rows stop at 20 is first offered a d20', () => {
  const { tables, problems } = readTables('d100\n1-10 Mud\n11-20 Fog');
  expect(repairsFor(problems[0], tables)[0].apply()[0].dice).toBe('1d20');
});
