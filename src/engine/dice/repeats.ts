import type { Row, Table } from '../packs';

/** Counts how often a campaign has had each row, by the table's id and then by the row's. */
export type SeenRows = ReadonlyMap<string, ReadonlyMap<string, number>>;

/** Returns how often the least seen of the rows that fit has been seen, or undefined if no row fits. */
export function fewestTimes(
  rows: Row[],
  timesSeen: (row: Row) => number,
  fits: (row: Row) => boolean,
): number | undefined {
  let fewest: number | undefined;
  for (const row of rows) {
    const times = timesSeen(row);
    if (times < (fewest ?? Infinity) && fits(row)) fewest = times;
    if (fewest === 0) break;
  }
  return fewest;
}

/** Counts the rows of the tables that must not repeat, over a campaign and the roll that is being made. */
export class RowCounter {
  private readonly seen: SeenRows;
  private readonly drawnNow = new Map<Row, number>();

  constructor(seen: SeenRows) {
    this.seen = seen;
  }

  timesSeen(table: Table, row: Row): number {
    const before = this.seen.get(table.id)?.get(row.id) ?? 0;
    return table.avoidRepeats ? before + (this.drawnNow.get(row) ?? 0) : 0;
  }

  /** Narrows the rows that fit to those that have been seen least often. */
  leastSeen(table: Table, fits: (row: Row) => boolean = () => true): (row: Row) => boolean {
    const fewest = fewestTimes(table.rows, (row) => this.timesSeen(table, row), fits);
    return (row) => this.timesSeen(table, row) === fewest && fits(row);
  }

  add(row: Row): void {
    this.drawnNow.set(row, (this.drawnNow.get(row) ?? 0) + 1);
  }
}
