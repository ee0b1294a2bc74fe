import { fewestTimes, type Dice } from '../dice';
import type { Row, Table } from '../packs';
import { canGive } from './draw-among';
import type { Library } from './library';
import { Reader } from './read';

/** Once a table has run out of unused rows, a row may be repeated in rooms this far apart. */
const ROOMS_APART = 30;

export interface Hand {
  room: number;
  dice: Dice;
  /** The tables to draw from, in order of preference. */
  tables: [Table, ...Table[]];
  fits?: (row: Row) => boolean;
  /** If true, a row that fits is repeated rather than one drawn that does not. */
  mustFit?: boolean;
}

interface Choice {
  table: Table;
  among?: (row: Row) => boolean;
}

/**
 * Draws a line of text for each room, avoiding repeated rows, and returns the lines by room number. Rows kept
 * from an earlier roll are reserved first, so that rerolling one room neither takes another's line nor
 * changes it. A room gets one of the rows that the campaign has seen least, and a `stale` row counts as seen.
 */
export function deal(library: Library, hands: Hand[], stale = new Set<Row>()): Map<number, string> {
  const holders = new Map<Row, number[]>();
  const hold = (row: Row, room: number): unknown => holders.set(row, [...(holders.get(row) ?? []), room]);
  const standing = hands.map(({ room, dice, tables }) =>
    tables.find((table) => {
      const row = dice.standing(table.id, table);
      return row && hold(row, room);
    }),
  );

  /** Finds the first table that has a row for a hand, with the test that its row must pass. */
  function choose({ room, dice, tables, fits = () => true, mustFit }: Hand): Choice | undefined {
    const timesSeen = (table: Table, row: Row): number =>
      (dice.timesSeen?.(table, row) ?? 0) + Number(stale.has(row));
    const isFree = (row: Row): boolean => !holders.has(row) && fits(row);
    const isFar = (row: Row): boolean =>
      (holders.get(row) ?? []).every((other) => Math.abs(other - room) >= ROOMS_APART);
    // Once one table has an unseen row, the count cannot go lower, so the other tables are not searched.
    const fewest = tables.reduce(
      (least, table) =>
        least && Math.min(least, fewestTimes(table.rows, (row) => timesSeen(table, row), isFree) ?? least),
      Infinity,
    );
    return [
      (row: Row, table: Table) => timesSeen(table, row) === fewest && isFree(row),
      isFree,
      (row: Row) => isFar(row) && fits(row),
      mustFit ? fits : isFar,
    ]
      .flatMap((wish) => tables.map((table) => ({ table, among: (row: Row) => wish(row, table) })))
      .find(({ table, among }) => canGive(table, among));
  }

  return new Map(
    hands.map((hand, index) => {
      const { room, dice, tables } = hand;
      const stands = standing[index];
      const { table, among }: Choice = stands ? { table: stands } : (choose(hand) ?? { table: tables[0] });
      const { row, words } = dice.draw(table.id, table, { among });
      hold(row, room);
      // The row is read even if its old words are kept, so that the throws inside it stay in the roll.
      const line = new Reader(library).row(dice.at(table.id).at(row.id), table, row);
      return [room, words ?? line];
    }),
  );
}
