import { expect, it } from 'vitest';
import { checkTables } from '../../src/engine/library/check';
import { readTables } from '../../src/import';
import { repairsFor } from '../../src/import/repair';
import { lines, summary } from './reading';

it.each<[string, Record<string, string>]>([
  [
    'd6 / 1-2 Ox / 4-6 Elk',
    {
      'Give 3 to “Ox”': '1d6: 1..3 Ox | 4..6 Elk',
      'Add a row “Nothing” for 3': '1d6: 1..2 Ox | 3 Nothing | 4..6 Elk',
    },
  ],
  [
    'd6 / 3-6 Elk',
    { 'Give 1–2 to “Elk”': '1d6: 1..6 Elk', 'Add a row “Nothing” for 1–2': '1d6: 1..2 Nothing | 3..6 Elk' },
  ],
  [
    'd6 / 1-4 Ox / 4-6 Elk',
    { 'Give 4 to “Elk”': '1d6: 1..3 Ox | 4..6 Elk', 'Give 4 to “Ox”': '1d6: 1..4 Ox | 5..6 Elk' },
  ],
  [
    'd6 / 1-6 Ox / 3 Elk',
    { 'Give 3 to “Elk”': '1d6: 1..2,4..6 Ox | 3 Elk', 'Give 3 to “Ox” and remove “Elk”': '1d6: 1..6 Ox' },
  ],
  [
    'd4 / 1-4 Ox / 1-4 Elk',
    {
      'Share 1–4 between “Ox” and “Elk”': '1d4: 1..2 Ox | 3..4 Elk',
      'Give 1–4 to “Ox” and remove “Elk”': '1d4: 1..4 Ox',
    },
  ],
  [
    'd4 / 1-4 Sun / 5-6 Hail',
    { 'Roll 1d6 instead': '1d6: 1..4 Sun | 5..6 Hail', 'Remove “Hail”': '1d4: 1..4 Sun' },
  ],
  [
    '2d4 / 2-6 Sun / 7-12 Hail',
    { 'Roll 2d6 instead': '2d6: 2..6 Sun | 7..12 Hail', 'Trim “Hail” to 7–8': '2d4: 2..6 Sun | 7..8 Hail' },
  ],
  ['1 Newt: {my-newts} / 2 Fog', { 'Keep “Newt” as plain text': '1d2: 1 Newt | 2 Fog' }],
  ['1 Two {my-red-newts} / 2 Fog', { 'Keep “Two red newts” as plain text': '1d2: 1 Two red newts | 2 Fog' }],
])('repairs %s', (text, expected) => {
  const { tables, problems } = readTables(lines(text));
  const before = structuredClone(tables);
  const repairs = problems.flatMap((problem) => repairsFor(problem, tables));
  expect(repairs.map(({ label, apply }) => [label, summary(apply()[0])])).toEqual(Object.entries(expected));
  for (const { apply } of repairs) expect(checkTables(apply())).toEqual([]);
  expect(tables).toEqual(before);
});

it.each([
  [
    '1-97: Inn 98-100: Smith 99-100: Garrison 100: Shrine',
    '1d100: 1..97 Inn | 98 Smith | 99 Garrison | 100 Shrine',
  ],
  ['d6 / 1-3 Ox / 6-4 Elk', '1d6: 1..3 Ox | 4..6 Elk'],
  ['Ping / 1 {my-pong} /  / Pong / 1. {my-ping}', '1d1: 1 Pong'],
])('mends %s by the first repair each time', (text, expected) => {
  let { tables } = readTables(lines(text));
  for (let clicks = 0; clicks < 5; clicks++) {
    const [problem] = checkTables(tables);
    tables = (problem && repairsFor(problem, tables)[0]?.apply()) ?? tables;
  }
  expect([summary(tables[0]), checkTables(tables)]).toEqual([expected, []]);
});
