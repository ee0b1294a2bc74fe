import type { Dice, RowLookup } from '../dice';
import { LOOK, wordsOfRow } from '../goods';
import type { Library } from '../library';
import type { Row, Table } from '../packs';
import type { Stone } from './hoard';

/** Only so many of a pile are described, so a pile of hundreds costs no more than a handful. */
const MOST_DESCRIBED = 3;

/** The tables that describe stones, each with the least value in gp that it suits (S160, S161). */
const BANDS: Record<Stone['what'], [least: number, table: string][]> = {
  gems: [
    [5000, 'gem-kind-5000'],
    [1000, 'gem-kind-1000'],
    [500, 'gem-kind-500'],
    [100, 'gem-kind-100'],
    [50, 'gem-kind-50'],
    [0, 'gem-kind-10'],
  ],
  jewellery: [
    [6000, 'jewellery-form-splendid'],
    [2000, 'jewellery-form-fine'],
    [0, 'jewellery-form-modest'],
  ],
};

/** Returns the dearest few of the values from index `from` on, numbered from 1. Of equals, the first wins. */
function dearest(values: number[], from: number): { number: number; value: number }[] {
  const best: { number: number; value: number }[] = [];
  for (let index = from; index < values.length; index++) {
    const value = values[index] ?? 0;
    if (value <= (best[MOST_DESCRIBED - 1]?.value ?? -1)) continue;
    const place = best.findLastIndex((other) => other.value >= value) + 1;
    best.splice(place, 0, { number: index - from + 1, value });
    if (best.length > MOST_DESCRIBED) best.pop();
  }
  return best;
}

const isNoneOf =
  (drawn: Row[]) =>
  (row: Row): boolean =>
    !drawn.includes(row);

/** Keeps a pile from having two stones alike, if the table has rows enough. */
const unlike = (drawn: Row[], { rows }: Table): RowLookup | undefined =>
  drawn.length > 0 && rows.length > drawn.length ? { among: isNoneOf(drawn) } : undefined;

/**
 * Describes the dearest of the stones that `dice` has just valued, which are `values` from index `from` on. A
 * throw is named for its stone and its table, so it is kept for as long as the stone's value suits it. A pile
 * from before there were descriptions gets none.
 */
export function describeBest(
  library: Library,
  dice: Dice,
  what: Stone['what'],
  values: number[],
  from: number,
): Stone[] {
  // Either of the first two stones shows that the pile is kept, since the other may be the one rerolled.
  if (dice.predates?.(LOOK, [dice.at(1).path, dice.at(2).path])) return [];
  const [stones, drawn]: [Stone[], Row[]] = [[], []];
  for (const { number, value } of dearest(values, from)) {
    const table = library.tables.get(BANDS[what].find(([least]) => value >= least)?.[1] ?? '');
    if (!table) continue;
    const at = dice.at(LOOK).at(number);
    const { row } = at.draw(table.id, table, unlike(drawn, table));
    drawn.push(row);
    stones.push({ what, value, appearance: wordsOfRow(library, at, table.id, table, row) });
  }
  return stones;
}
