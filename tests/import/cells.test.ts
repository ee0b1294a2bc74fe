import { expect, it } from 'vitest';
import type { RowData } from '../../src/engine/packs/schema';
import { newId, newRowId, readRange, readRowText, writeRange, writeRowText } from '../../src/import/cells';

it.each<[string, RowData['range']]>([
  ['3', [3, 3]],
  ['1-5', [1, 5]],
  [
    '1,5,6',
    [
      [1, 1],
      [5, 6],
    ],
  ],
  ['-2 to -1', [-2, -1]],
  [
    '1, 200',
    [
      [1, 1],
      [200, 200],
    ],
  ],
])('reads and writes the range %s', (text, range) => {
  expect(readRange(text)).toEqual(range);
  expect(writeRange({ range })).toBe(text);
});

it('reads 00 as 100, and an open end only with a die', () => {
  expect([readRange(' 91–00 '), readRange('00'), readRange('10+', '2d6')]).toEqual([
    [91, 100],
    [100, 100],
    [10, 12],
  ]);
});

it.each(['', 'x', '5-3', '1-2 Mud', '10+'])('reads no range in %j', (text) =>
  expect(readRange(text)).toBeUndefined(),
);

it.each<[string, Pick<RowData, 'text' | 'creature'>]>([
  ['{2d4} newts and 1d6 {{more}}', { text: '{2d4} newts and 1d6 {{more}}' }],
  ['Newt [5HD/2-8NA/MM]', { text: 'Newt', creature: { hd: '5', number: '2-8', book: 'MM' } }],
  [
    'Newt [VarHD/1NA][20%] B/I/O',
    { text: 'Newt', creature: { hd: 'var', number: '1', lair: 20, places: 'BIO' } },
  ],
  ['Newt [creature] I', { text: 'Newt', creature: { places: 'I' } }],
])('reads and writes the row %s', (text, row) => {
  expect(readRowText(text)).toEqual(row);
  expect(writeRowText(row)).toBe(text);
});

it('makes ids that are not taken', () => {
  const taken = new Set(['my-cafe-d6']);
  expect([newId('Café d6', taken), newId('Café d6', taken), newId('!', taken)]).toEqual([
    'my-cafe-d6-2',
    'my-cafe-d6-3',
    'my-table',
  ]);
  expect(newRowId('Dragon: {my-dragons}', new Set())).toBe('dragon');
});
