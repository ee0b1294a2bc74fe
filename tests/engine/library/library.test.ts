import { describe, expect, test } from 'vitest';
import { loadLibrary } from '../../../src/engine';
import { rowChances } from '../../../src/engine/library/coverage';
import { problemsAdding } from '../../../src/engine/library/load';
import { packs } from '../../support/library';
import { alone, chanceTable, evenTable, packOf, shippedWith } from '../../support/packs';
import { roll, throwAt, unrecorded } from '../../support/rolls';

const ranged = (dice, ...ranges) =>
  evenTable(
    'my-table',
    ranges.map((range, index) => ({ range, text: 'ABCD'[index] })),
    { dice },
  );

const textOf = (library, given) => roll('rollTable', { table: 'my-table' }, given, { library }).result.text;

describe('a pack of a referee’s own', () => {
  test('it rolls with no shipped pack beside it', () => {
    const library = alone(evenTable('my-table', ['Fog']));
    expect(unrecorded('rollTable', { table: 'my-table' }, { library }).text).toBe('Fog');
  });

  test('dice and tables are rolled as often as a row names them, and doubled braces are text', () => {
    const library = alone(
      evenTable('my-table', ['{2d4} {my-hue} and {2d4} {my-hue} {{eels}}']),
      evenTable('my-hue', ['red', 'blue']),
    );
    const given = {
      'row/row-1/dice': 3,
      'row/row-1/dice.2': 8,
      'row/row-1/my-hue': 2,
      'row/row-1/my-hue.2': 1,
    };
    expect(textOf(library, given)).toBe('3 blue and 8 red {eels}');
  });

  test('a row may have several ranges', () => {
    const ends = [
      [1, 1],
      [4, 4],
    ];
    const library = alone(ranged('1d4', ends, [2, 3]));
    expect([1, 2, 3, 4].map((row) => textOf(library, { row })).join('')).toBe('ABBA');
  });

  test('a table with no die checks every line on its own chance', () => {
    const lines = ['Rope', 'Lamp'].map((text) => ({ text, chance: 30 }));
    const library = alone(chanceTable('my-table', lines));
    expect(textOf(library, { 'row/row-1': 30, 'row/row-2': 1 })).toBe('Rope, Lamp');
    expect(textOf(library, { 'row/row-1': 31, 'row/row-2': 31 })).toBe('Nothing');
  });

  test('on a modified die, the end row takes what falls past it', () => {
    expect(textOf(alone(ranged('1d6+2', [1, 4], [5, 6])), { row: 8 })).toBe('B');
  });

  test('a row that a modified die cannot reach takes no other row’s totals', () => {
    expect(textOf(alone(ranged('1d6+2', [1, 4], [2, 2], [5, 8])), { row: 3 })).toBe('A');
  });

  test('each row has its exact chance', () => {
    const chances = rowChances(ranged('2d6', [2, 6], [7, 7], [8, 12]));
    expect([...chances.values()]).toEqual([15, 6, 15].map((ways) => expect.closeTo(ways / 36, 12)));
  });

  test('a creature rolled from a table alone has its number and hit points', () => {
    const { groups } = roll('rollTable', { table: 'marsh-animals' }, { row: 21 }).result;
    expect(groups).toMatchObject([{ name: 'Giant crocodile', kind: 'animal', hd: 7 }]);
    expect(groups[0].hitPoints).toHaveLength(groups[0].count);
  });

  test.each([
    ['dungeon-giants', 'hill-giant', '8d6'],
    ['marsh-animals', 'carnivorous-ape', '5d8'],
  ])('S9, S23: on %s rolled alone, a %s has %s hit points', (table, row, dice) => {
    expect(throwAt(roll('rollTable', { table }, { row: 1 }), `row/${row}/_group/hp/1`).dice).toBe(dice);
  });

  test('an unknown table is named in the error', () => {
    expect(() => unrecorded('rollTable', { table: 'my-lost' })).toThrow('“my-lost”');
  });
});

describe('replacing a table by its id', () => {
  test('the later table is rolled wherever the earlier was named, and is no longer a stand-in', () => {
    const library = shippedWith(evenTable('noble-house', ['House Reed']));
    const { text } = roll('rollTable', { table: 'npc-class' }, { row: 100 }, { library }).result;
    expect(text).toContain('House Reed');
    expect(library.table('noble-house').rulings).toBeUndefined();
  });

  test('a replacement keeps its predecessor’s job', () => {
    const library = shippedWith(chanceTable('treasure-b', ['7 gp']), evenTable('ward-1', ['Mint']));
    expect(unrecorded('rollHoard', { type: 'B' }, { library }).valueGp).toBe(7);
    expect(unrecorded('rollBuilding', { ward: 1 }, { library }).text).toBe('Mint');
  });

  test('a row that names the same creature in another word order keeps its figures', () => {
    const library = shippedWith(evenTable('marsh-animals', ['Crocodile, Giant']));
    const { result } = roll('rollMarshEncounter', { terrain: 'forest' }, { creature: 1 }, { library });
    expect(result).toMatchObject({ kind: 'animal', hd: 7 });
  });

  test('loading leaves the packs as they were', () => {
    const before = JSON.stringify(packs);
    shippedWith(evenTable('marsh-animals', ['Giant crocodile']));
    expect(JSON.stringify(packs)).toBe(before);
  });
});

describe('a broken pack is refused, naming its file, table and row', () => {
  const second = (row) => evenTable('my-table', ['A', row]);

  test.each([
    ['a row with no text', second({}), 'row-2', /text/],
    ['a range in words', second({ text: 'B', range: 'two' }), 'row-2', /range/],
    ['a row with no range', second({ text: 'B', range: undefined }), 'row-2', /no range/],
    ['an id with capitals', second({ text: 'B', id: 'Row' }), 'Row', /a-z/],
    ['two rows with one id', second({ text: 'B', id: 'row-1' }), 'row-1', /same id/],
    ['a gap', ranged('1d6', [1, 2], [5, 6]), 'row-1', /No row covers 3–4/],
    ['a gap at the end', ranged('1d6', [1, 2], [3, 5]), 'row-2', /No row covers 6/],
    ['an overlap', ranged('1d6', [1, 4], [4, 6]), 'row-2', /both cover 4/],
    ['a row past the die', ranged('1d6', [1, 6], [7, 7]), 'row-2', /never come up/],
    ['a broken link', second('{my-lost}'), 'row-2', /“my-lost”/],
    ['a lone brace', second('a { b'), 'row-2', /stands alone/],
    ['more than 1,000 dice', second('{1001d6}'), 'row-2', /1,000 dice/],
    ['a loop', evenTable('my-table', ['{my-table}']), 'row-1', /loop/],
    ['unreadable hit dice', second({ text: 'B', creature: { hd: 'many' } }), 'row-2', /“many”/],
    ['a backward number', second({ text: 'B', creature: { number: '8-2' } }), 'row-2', /“8-2”/],
  ])('%s', (_, table, row, fault) => {
    const load = () => loadLibrary([packOf(table)], ['mine.json']);
    expect(load).toThrow(`mine.json, table “my-table”, row “${row}”`);
    expect(load).toThrow(fault);
  });

  test.each([
    ['marsh-animals', 'Heron', /figures/],
    ['gem-value', 'Priceless', /a number or dice/],
    ['magic-item', 'Hat', /sword, armour/],
    ['map', 'A map', /link/],
    ['ward-patrol', '6 jugglers', /roster/],
  ])('a replacement for %s that says only “%s” lacks what its roller needs', (id, text, need) => {
    const load = () => shippedWith(evenTable(id, [text]));
    expect(load).toThrow(`Pack “my-pack”, table “${id}”, row “row-1”`);
    expect(load).toThrow(need);
  });

  test.each([
    ['a treasure type with no treasure', chanceTable('treasure-b', ['Dust']), /“treasure-b”.*coins/],
    ['weather with no die', chanceTable('weather', ['Fog']), /“weather”.*needs a die/],
    ['an id that reads as dice', evenTable('2d6', ['A']), /reads as dice/],
    ['an unreadable die', ranged('lots', [1, 1]), /“my-table”.*“lots”/],
  ])('%s', (_, table, fault) => {
    expect(() => shippedWith(table)).toThrow(fault);
  });

  test('a loop through several tables is spelled out', () => {
    expect(() => alone(evenTable('my-a', ['{my-b}']), evenTable('my-b', ['{my-a}']))).toThrow(
      'my-a → my-b → my-a',
    );
  });

  test('two tables of one pack cannot share an id', () => {
    expect(() => alone(evenTable('my-a', ['A']), evenTable('my-a', ['B']))).toThrow(/“my-a”.*same id/);
  });

  test.each([[null], [7], ['text'], [[]], [{}], [{ ...packOf(), tables: [null] }]])(
    '%j is no pack',
    (pack) => {
      expect(() => loadLibrary([pack], ['mine.json'])).toThrow(/^mine\.json: /);
    },
  );

  test('a pack from a later release says so', () => {
    expect(() => loadLibrary([{ ...packOf(), format: 2 }])).toThrow('newer version');
  });

  test('before a table is added, all of its problems are listed', () => {
    expect(problemsAdding(packs, [ranged('1d8', [1, 3], [3, 4], [7, 8])])).toMatchObject([
      { kind: 'overlap', range: [3, 3] },
      { kind: 'gap', range: [5, 6] },
    ]);
  });
});
