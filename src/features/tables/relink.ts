import type { RowData, TableData } from '../../engine/packs';

// These functions handle links in tables that may not be saved yet, and so may not parse.

/** Matches doubled braces too, so that they are passed over. */
const BRACES = /\{\{|\}\}|\{([^{}]*)\}/g;

/** Gives one table a new id, and points every link to it there. */
export function withNewId(tables: TableData[], from: string, to: string): TableData[] {
  const relink = (row: RowData): RowData => ({
    ...row,
    text: row.text.replace(BRACES, (piece, id) => (id === from ? `{${to}}` : piece)),
  });
  return tables.map((table) => ({
    ...table,
    id: table.id === from ? to : table.id,
    rows: table.rows.map(relink),
  }));
}

/** Returns `tables` plus every table in `own` that they link to, directly or indirectly. */
export function withLinked(tables: TableData[], own: ReadonlyMap<string, TableData>): TableData[] {
  const all = new Map(tables.map((table) => [table.id, table]));
  for (const { rows } of all.values()) {
    for (const [, id = ''] of rows.flatMap(({ text }) => [...text.matchAll(BRACES)])) {
      const linked = own.get(id);
      if (linked && !all.has(id)) all.set(id, linked);
    }
  }
  return [...all.values()];
}
