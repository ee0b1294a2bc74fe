import { expect, it } from 'vitest';
import { readFiles, readTables } from '../../src/import';
import { onlyTable, soundTables, summary, table } from './reading';

it('passes over prose, steps and tables that are not rollable', () => {
  const text = `---\ntitle: Bogs\n---\n# Bogs\n\nRoll 1d6 a day.\n\n1. Pack\n2. Go\n\n${table('Going|Miles', 'Easy|6', 'Hard|2')}\n## Sky\n\n${table('**d4**|**Sky**', '**1-3**|*Grey*', '**4**|[Blue](#blue)')}`;
  const sky = onlyTable(text);
  expect([sky.name, summary(sky)]).toEqual(['Sky', '1d4: 1..3 Grey | 4 Blue']);
});

it.each([
  ['a blank header row', table(' | ', '1|Mud', '2|Fog')],
  ['a header under a blank one', table(' | ', '**d2**|**Find**', '1|Mud', '2|Fog')],
  ['a first row in place of a header', table('1|Mud', '2|Fog')],
  ['a table in a quote', table('d2|Find', '1|Mud', '2|Fog').replace(/^\|/gm, '> |')],
  ['prose straight below', `${table('d2|Find', '1|Mud', '2|Fog')}Roll daily.`],
])('reads %s', (_, text) => expect(summary(onlyTable(text))).toBe('1d2: 1 Mud | 2 Fog'));

it('makes a table a column', () => {
  const tables = soundTables(`### Sky\n\n${table('d2|Spring|Winter', '1|Fair|Sleet', '2|Rain|Snow')}`);
  expect(tables.map(({ name }) => name)).toEqual(['Sky: Spring', 'Sky: Winter']);
  expect(summary(tables[1])).toBe('1d2: 1 Sleet | 2 Snow');
});

it('reads a list under a heading that names its die', () => {
  const tables = soundTables(
    `${table('d2|Find', '1|Mud', '2|Fog')}\n## Omens (d2)\n\n1. *Crows*\n2. Smoke\n`,
  );
  expect([tables[1]?.name, summary(tables[1])]).toEqual(['Omens', '1d2: 1 Crows | 2 Smoke']);
});

it('keeps HTML and braces as text, and takes no multiplication for emphasis', () => {
  const text = table(
    'd2|Find',
    '1|<img src=x onerror=alert(1)> {braces} &amp; a \\| b',
    '2|2d4*10 gp and 1d6*100 sp',
  );
  expect(summary(onlyTable(text))).toBe(
    '1d2: 1 <img src=x onerror=alert(1)> {{braces}} & a | b | 2 {2d4x10} gp and {1d6x100} sp',
  );
});

it('reports a cell that Markdown would drop', () => {
  expect(readTables(table('d2|Find', '1|Mud|deep', '2|Fog')).problems[0]?.message).toMatch(/more cells/);
});

it.each(['', '\n'])('follows Dice Roller’s links to block ids, and rolls its dice (%j)', (gap) => {
  const text = `${table('dice: 2d6|Folk', '2-7|`dice: 1d4` of `dice: [[Bog#^kin]]`', '8-12|`dice: 2[[Bog^kin]]`')}${gap}^folk\n\n${table('dice:1d%|Kin', '1-50|Reed', '51-100|Peat')}${gap}^kin\n`;
  expect(soundTables(text).map(summary)).toEqual([
    '2d6: 2..7 {1d4} of {my-kin} | 8..12 {my-kin}, {my-kin}',
    '1d100: 1..50 Reed | 51..100 Peat',
  ]);
});

it('follows a link to the note that it names', () => {
  const note = (name: string, text: string) => ({
    name: `${name}.md`,
    text: `${table(`dice: 1d1|${name}`, `1|${text}`)}^main`,
  });
  const { tables, problems } = readFiles([note('Bog', '`dice: [[Fen#^main]]`'), note('Fen', 'Reeds')]);
  expect([tables[0]?.rows[0]?.text, problems]).toEqual(['{my-fen}', []]);
});

it('reports a link to a block that is not there', () => {
  const { problems } = readTables(table('dice: 1d1|Folk', '1|`dice: [[Bog#^kin]]`'));
  expect(problems).toMatchObject([{ kind: 'link', table: 'my-folk' }]);
});

const calling = (name: string, id: string, ...rows: string[]): string =>
  `${table(`dice: 1d${rows.length}|${name}`, ...rows.map((row, at) => `${at + 1}|${row}`))}^${id}\n\n`;

it('refuses two tables that only call each other, naming the loop', () => {
  const { problems } = readTables(
    calling('Ping', 'a', '`dice: [[N#^b]]`') + calling('Pong', 'b', '`dice: [[N#^a]]`'),
  );
  expect(problems).toMatchObject([{ kind: 'link', message: expect.stringContaining('Ping → Pong → Ping') }]);
});

it('accepts a table that sometimes calls itself', () => {
  expect(summary(onlyTable(calling('Ping', 'a', 'Mud', 'More `dice: [[N#^a]]`')))).toBe(
    '1d2: 1 Mud | 2 More {my-ping}',
  );
});

it('refuses tables that nest more than 50 deep', () => {
  const chain = (depth: number): string =>
    Array.from({ length: depth }, (_, at) =>
      calling(`T${at}`, `t${at}`, at + 1 < depth ? `\`dice: [[N#^t${at + 1}]]\`` : 'End'),
    ).join('');
  expect(readTables(chain(50)).problems).toEqual([]);
  expect(readTables(chain(51)).problems).toMatchObject([{ kind: 'limit' }]);
});
