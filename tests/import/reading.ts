import { expect, it } from 'vitest';
import { checkTables } from '../../src/engine/library/check';
import { packSchema, type TableData } from '../../src/engine/packs/schema';
import { readTables, type Imported } from '../../src/import';

/** ` / ` stands for a line break. */
export const lines = (text: string): string => text.replaceAll(' / ', '\n');

export const faultsOf = (text: string): unknown[] =>
  readTables(text).problems.map(({ kind, range }) => (range ? [kind, range] : [kind]));

/** The tables of a text that has no problems, and so makes a sound pack. */
export function soundTables(text: string, known: TableData[] = []): TableData[] {
  const { tables, problems } = readTables(text, { known });
  expect(problems).toEqual([]);
  expect(packSchema.safeParse({ format: 1, id: 'mine', name: 'Mine', tables }).error).toBeUndefined();
  expect(checkTables(tables, known)).toEqual([]);
  return tables;
}

export function onlyTable(text: string): TableData {
  const [table, ...more] = soundTables(text);
  expect(more).toEqual([]);
  if (!table) throw new Error('No table was read.');
  return table;
}

/** A table's die and rows on one line: `1d6: 1..2 Mud | 3,5 Fog`. */
export function summary(table: TableData | undefined): string {
  const rows = table?.rows.map(({ range, chance, text }) => {
    const pairs = (range && typeof range[0] === 'number' ? [range] : range) as number[][] | undefined;
    const roll = pairs?.map(([low, high]) => (low === high ? low : `${low}..${high}`)).join(',');
    return `${roll ?? (chance === undefined ? '?' : `${chance}%`)} ${text}`;
  });
  return `${table?.dice ?? 'chances'}: ${rows?.join(' | ')}`;
}

/** A pipe table, with its rule of dashes. */
export const table = (header: string, ...rows: string[]): string =>
  [header, header.replace(/[^|]+/g, '---'), ...rows].map((line) => `|${line}|\n`).join('');

export const foundry = (formula: string, results: object[], more: object = {}): string =>
  JSON.stringify({ name: 'Finds', formula, results, ...more });

/** Each text has no problems, and gives tables with these summaries. */
export const reads = (cases: [text: string, ...summaries: string[]][]): void =>
  it.each(cases)('%j', (text, ...expected) =>
    expect(soundTables(lines(text)).map(summary)).toEqual(expected),
  );

/** Each text has a problem that stops it from being saved, with these words in its message. */
export const waits = (cases: [text: string, cause: string][]): void =>
  it.each(cases)('%j waits, naming %s', (text, cause) => {
    const stopping = readTables(lines(text)).problems.filter(({ harmless }) => !harmless);
    expect(stopping.map(({ message }) => message).join('\n')).toContain(cause);
  });

/** The text as it is read once the referee has picked the reading called `label`. */
export function readAs(text: string, label: string): Imported {
  const choice = readTables(text).choices.find(({ readings }) => readings.includes(label));
  if (!choice) throw new Error(`Nothing offers “${label}”.`);
  return readTables(text, { chosen: { [choice.id]: choice.readings.indexOf(label) } });
}

export const namesOf = (text: string): string[] => soundTables(lines(text)).map(({ name }) => name);
