import type { Row, Table } from '../packs';
import { sameWords } from './inherit';
import type { Library } from './library';

// Some tables are looked up by name instead of being rolled. Each of their rows is written "Name: text".

export interface NamedRow {
  name: string;
  text: string;
}

/** Splits a row into the name before its first colon and the text after it. */
export function readNamed({ label }: Row): NamedRow | undefined {
  const [, name, text] = /^([^:]+):\s*(\S.*)$/s.exec(label) ?? [];
  return name && text ? { name: name.trim(), text } : undefined;
}

const indexes = new WeakMap<Table, Map<string, NamedRow>>();

function indexOf(table: Table): Map<string, NamedRow> {
  let index = indexes.get(table);
  if (!index) {
    const rows = table.rows.flatMap((row) => readNamed(row) ?? []);
    indexes.set(table, (index = new Map(rows.map((row) => [sameWords(row.name), row]))));
  }
  return index;
}

/**
 * Returns the text for the first of `names` that the table lists, whatever its letter case or word order. It
 * returns undefined if the table lists none of them, or if no pack has the table.
 */
export function lookUp(library: Library, id: string, ...names: string[]): string | undefined {
  const table = library.tables.get(id);
  return table && names.map((name) => indexOf(table).get(sameWords(name))).find(Boolean)?.text;
}

/** Lists the rulings that mark these tables as stand-ins. A table that the referee has replaced has none. */
export const standInsOf = (library: Library, ...ids: string[]): string[] =>
  ids.flatMap((id) => library.tables.get(id)?.rulings ?? []);
