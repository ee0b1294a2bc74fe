import type { Problem } from '../engine/tables/problem';
import { rangesOf, tableSchema, type RowData, type TableData } from '../engine/tables/schema';

// Changes to tables that are not saved yet, and so may not parse.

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

/** `tables`, and all among `own` that they lead to. */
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

/** Swaps a row with the next. Where their ranges meet, each keeps its share of the die. */
export function swapped(rows: RowData[], index: number): RowData[] {
  const [upper, lower] = [rows[index], rows[index + 1]];
  if (!upper || !lower) return rows;
  const [[a, ...moreA], [b, ...moreB]] = [rangesOf(upper), rangesOf(lower)];
  if (!a || !b || moreA.length + moreB.length > 0 || a[1] + 1 !== b[0])
    return rows.toSpliced(index, 2, lower, upper);
  const edge = a[0] + b[1] - b[0];
  return rows.toSpliced(index, 2, { ...lower, range: [a[0], edge] }, { ...upper, range: [edge + 1, b[1]] });
}

export const evenly = (table: TableData): TableData => ({
  ...table,
  dice: `1d${table.rows.length}`,
  rows: table.rows.map((row, index) => ({ ...row, chance: undefined, range: [index + 1, index + 1] })),
});

/** Faults in what a table is to be used as: a missing name, or a ward or type that another of `others` has. */
export function purposeProblems(table: TableData, others: TableData[]): Problem[] {
  const { id, name, ward, treasureType } = table;
  const rival = others.find(
    (other) =>
      other.id !== id &&
      ((ward && other.ward?.number === ward.number) ||
        (treasureType && other.treasureType?.toLowerCase() === treasureType.toLowerCase())),
  );
  const issue = tableSchema.safeParse({ ...table, rows: [{ id: 'row', text: '' }] }).error?.issues[0];
  const message =
    (!name.trim() && 'The table needs a name.') ||
    (treasureType?.trim() === '' && 'The treasure type needs a letter or a short name.') ||
    (rival &&
      `“${rival.name}” is already ${ward ? `ward ${ward.number}` : `type ${treasureType}`}. Choose another, or use this table in its place.`) ||
    (issue && `${issue.path.join(' ')}: ${issue.message}`);
  return message ? [{ kind: 'unreadable', table: id, message }] : [];
}
