import { capitalised } from '../common';
import type { Dice } from '../dice';
import { canGive, Reader, type Library } from '../library';
import type { Row, Table } from '../packs';

// A story's rows have blanks, such as "<room>". "<founder|an abbot>" gives words to use if there are no others.

export type Blanks = Record<string, string | undefined>;

const BLANK = /<([a-z]+)(?:\|([^<>]*))?>/g;

export const canFill = (text: string, blanks: Blanks): boolean =>
  [...text.matchAll(BLANK)].every(([, name = '', otherwise]) => (blanks[name] ?? otherwise) !== undefined);

/** Fills a text's blanks, with a capital where one begins a sentence. One that has no words stays as written. */
export const fill = (text: string, blanks: Blanks): string =>
  text.replace(BLANK, (blank, name: string, otherwise: string | undefined, at: number) => {
    const words = blanks[name] ?? otherwise ?? blank;
    return /(^|[.!?] )$/.test(text.slice(0, at)) ? capitalised(words) : words;
  });

type RowTest = (row: Row) => boolean;

/** A kept throw keeps its row, so a row that has stopped fitting is replaced by a throw of the other name. */
const THROW_NAMES = ['words', 'other-words'] as const;

/** Returns the row that `drawFitting` gave before, if a revision keeps it or the referee has picked it. */
export const standingRow = (dice: Dice, table: Table, fits: RowTest = () => true): Row | undefined =>
  THROW_NAMES.flatMap((name) => dice.standing(name, table) ?? []).find(fits);

/**
 * Draws a row that `fits`, and returns it with its text, or returns undefined if none fits. A new throw is
 * among the rows of the first of the `wishes` that can be met.
 */
export function drawFitting(
  library: Library,
  dice: Dice,
  table: Table,
  fits: RowTest,
  ...wishes: RowTest[]
): { row: Row; text: string } | undefined {
  const standing = standingRow(dice, table, fits);
  const name = THROW_NAMES.find((one) => dice.standing(one, table) === standing) ?? THROW_NAMES[0];
  const among = [...wishes.map((wish) => (row: Row) => wish(row) && fits(row)), fits].find((test) =>
    canGive(table, test),
  );
  if (!among || !table.dice) return undefined;
  const { row, words } = dice.draw(name, table, { among });
  const text = new Reader(library).row(dice.at(name).at(row.id), table, row);
  return { row, text: words ?? text };
}
