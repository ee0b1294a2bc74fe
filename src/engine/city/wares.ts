import * as z from 'zod/mini';
import { switchesOf } from '../common';
import type { Dice } from '../dice';
import { deal, Reader, type Library } from '../library';
import type { Row, Table } from '../packs';

export const wareSchema = z.object({
  name: z.string(),
  /** The price in gold, which is a fraction where it is asked in silver or copper. */
  gp: z.number(),
  /**
   * The price in copper, if it is asked in copper. What that is worth in gold depends on the campaign (T11).
   */
  cp: z.optional(z.number()),
});
export type Ware = z.infer<typeof wareSchema>;

/** Reads "Long bow, 40 gp" or "Eel pie, 2 sp". The price is the line's last number. */
export function priced(library: Library, line: string): Ware {
  const [, name = line, price = '0', coin = ''] =
    /^(.*?)[\s,:(–-]*(\d[\d,]*(?:\.\d+)?) ?([sc]p\b)?\D*$/i.exec(line) ?? [];
  const { silverPerGold } = library.rules('treasure');
  const perGold = { sp: silverPerGold, cp: switchesOf({}).copperPerGold }[coin.toLowerCase()] ?? 1;
  const amount = Number(price.replaceAll(',', ''));
  return { name, gp: amount / perGold, ...(coin.toLowerCase() === 'cp' && { cp: amount }) };
}

/** Rolls what is on sale (S99). The first rows are always included, and no row is drawn twice. */
export function rollWares(library: Library, dice: Dice, table: Table, count: string): Ware[] {
  const length = Math.min(dice.roll('number', 'Number on offer', count), table.rows.length);
  const staples = table.rows.slice(0, Math.min(length, library.rules('people').staples));
  const hands = Array.from({ length: length - staples.length }, (_, index) => ({
    room: index + 1,
    dice: dice.at(index + 1),
    tables: [table] as [Table],
    fits: (row: Row) => !staples.includes(row),
  }));
  return [
    ...staples.map((row) => new Reader(library).row(dice.at(table.id).at(row.id), table, row)),
    ...deal(library, hands).values(),
  ].map((line) => priced(library, line));
}

/** Returns how many days of food for one person a ware provides, or 0 if it is not rations. */
export const rationsIn = ({ name }: Ware): number => (/\bweek[’']s (iron )?rations\b/i.test(name) ? 7 : 0);
