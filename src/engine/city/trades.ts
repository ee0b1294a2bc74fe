import type { Library } from '../library';
import { oddsOf } from '../notation';
import { rowAt } from '../packs';
import { unglossed, wordsOf } from '../people';
import { wardTable } from './ward';

const plainly = (text: string): string => wordsOf(text).join(' ').replaceAll('our', 'or');

/**
 * Tests whether a building is of the trade sought. "Bowyer (specialty bows)" matches "bowyer" and
 * "Inn/tavern" matches either word, but "knife smith" does not match "smith".
 */
export const isTrade = (building: string, sought: string): boolean =>
  [building, ...unglossed(building).split(/\/| of .*/), unglossed(building)].some(
    (name) => name !== '' && plainly(name) === plainly(sought),
  );

/** The chance that one of the ward's buildings is of the trade. It is 0 where the ward lacks it. */
export function oddsOfTrade(library: Library, ward: number, trade: string): number {
  const table = wardTable(library, ward);
  let odds = 0;
  for (const [total, chance] of oddsOf(table.die))
    if (isTrade(rowAt(table, total).label, trade)) odds += chance;
  return odds;
}

/** Lists the ward's trades without repeats, in the order of its table. */
export const tradesOf = (library: Library, ward: number): string[] => [
  ...new Set(wardTable(library, ward).rows.map(({ label }) => label)),
];
