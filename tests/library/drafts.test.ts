import { expect, test } from 'vitest';
import { purposeProblems, swapped, withLinked, withNewId } from '../../src/library/drafts';
import { searchTables, wordsOf } from '../../src/library/search';
import { library } from '../support/library';
import { evenTable } from '../support/packs';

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
