import type { Dice } from '../dice';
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
}

/**
 * Draws a line of text for each room, avoiding repeated rows, and returns the lines by room number. Rows kept
 * from an earlier roll are reserved first, so that rerolling one room neither takes another's line nor
 * changes it. A `stale` row is drawn only when no other unused row fits.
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

  return new Map(
    hands.map(({ room, dice, tables, fits = () => true }, index) => {
      const isFar = (row: Row): boolean =>
        (holders.get(row) ?? []).every((other) => Math.abs(other - room) >= ROOMS_APART);
      const wishes = [
        (row: Row) => !holders.has(row) && !stale.has(row) && fits(row),
        (row: Row) => !holders.has(row) && fits(row),
        (row: Row) => isFar(row) && fits(row),
        isFar,
      ];
      const stands = standing[index];
      const open = stands
        ? undefined
        : wishes
            .flatMap((among) => tables.map((table) => ({ table, among })))
            .find(({ table, among }) => canGive(table, among));
      const table = stands ?? open?.table ?? tables[0];
      const { row } = dice.draw(table.id, table, { among: open?.among });
      hold(row, room);
      return [room, new Reader(library).row(dice.at(table.id).at(row.id), table, row)];
    }),
  );
}
