import type { Dice } from '../dice';
import type { Row, Table } from '../packs';
import { canGive } from './draw-among';
import type { Library } from './library';
import { Reader } from './read';

/** Once a table has run out, a line may come again this many rooms on. */
const ROOMS_APART = 30;

export interface Hand {
  room: number;
  dice: Dice;
  /** The first is drawn on while it has a row to give. */
  tables: [Table, ...Table[]];
  fits?: (row: Row) => boolean;
}

/**
 * A line for each room, by its number, with no row twice. Rows that stand from an earlier roll are set
 * aside before any is drawn, so that rerolling one room neither takes another's line nor changes it.
 * A `stale` row is drawn only when no other will do.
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
