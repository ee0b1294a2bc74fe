import { expect } from 'vitest';
import { checkTables } from '../../src/engine/tables/check';
import { packSchema, type TableData } from '../../src/engine/tables/schema';
import { readTables } from '../../src/import';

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
    return `${roll ?? `${chance}%`} ${text}`;
  });
  return `${table?.dice ?? 'chances'}: ${rows?.join(' | ')}`;
}
