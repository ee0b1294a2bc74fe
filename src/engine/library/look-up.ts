import { grouped } from '../common';
import type { Row, Table } from '../packs';
import { sameWords } from './inherit';
import type { Library } from './library';

// Some tables are looked up by name instead of being rolled. Each of their rows is written "Name: text".

export interface NamedRow {
  name: string;
  text: string;
}

/** Splits a row into the name before its first colon and the text after it. */
export function readNamed({ label }: Pick<Row, 'label'>): NamedRow | undefined {
  const [, name, text] = /^([^:]+):\s*(\S.*)$/s.exec(label) ?? [];
  return name && text ? { name: name.trim(), text } : undefined;
}

const indexes = new WeakMap<Table, Map<string, Row[]>>();

/** Lists a table's rows for one name, given as its `sameWords`. It lists none if no pack has the table. */
export function rowsNamed(library: Library, id: string, key: string): Row[] {
  const table = library.tables.get(id);
  if (!table) return [];
  let index = indexes.get(table);
  if (!index)
    indexes.set(table, (index = grouped(table.rows, (row) => sameWords(readNamed(row)?.name ?? ''))));
  return index.get(key) ?? [];
}

/**
 * Returns the text for the first of `names` that the table lists, whatever its letter case or word order. It
 * returns undefined if the table lists none of them, or if no pack has the table.
 */
export function lookUp(library: Library, id: string, ...names: string[]): string | undefined {
  const row = names.map((name) => rowsNamed(library, id, sameWords(name)).at(-1)).find(Boolean);
  return row && readNamed(row)?.text;
}

/** Lists the rulings that mark these tables as stand-ins. A table that the referee has replaced has none. */
export const standInsOf = (library: Library, ...ids: string[]): string[] =>
  ids.flatMap((id) => library.tables.get(id)?.rulings ?? []);
