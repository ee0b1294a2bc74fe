import type { Library } from '../library';
import { oddsOf } from '../notation';
import { rowAt } from '../packs';
import { unglossed, wordsOf } from '../people';
import { wardTable } from './ward';

const plainly = (text: string): string => wordsOf(text).join(' ').replaceAll('our', 'or');

/** Lists the names that a building answers to, the most general first. */
const namesOf = (building: string): string[] =>
  [...unglossed(building).split(/\/| of .*/), unglossed(building), building].filter(Boolean);

/**
 * Tests whether a building is of the trade sought. "Bowyer (specialty bows)" matches "bowyer" and
 * "Inn/tavern" matches either word, but "knife smith" does not match "smith".
 */
export const isTrade = (building: string, sought: string): boolean =>
  namesOf(building).some((name) => plainly(name) === plainly(sought));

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

const runTogether = (name: string): string => plainly(name).replaceAll(' ', '');

const TRADESMAN = /(?<=..)(?:maker|smith|seller|monger|merchant|dealer|trader|crafter|wright|shop|store)$/;

/** Reduces a trade's name to its root, so that "bow maker", "bowmaker’s shop" and "bows" are all "bow". */
const rootOf = (name: string): string =>
  plainly(name.normalize('NFKD').replace(/\p{M}/gu, ''))
    .replace(/ies\b/g, 'y')
    .replace(/(?<=ch|sh|ss)es\b|(?<!s)s\b/g, '')
    .replaceAll(' ', '')
    .replace(TRADESMAN, '')
    .replace(TRADESMAN, '')
    .replaceAll('ll', 'l');

/** Returns the name that some trades have for one that is asked for in everyday words: "smith" for "blacksmith". */
export function tradeAmong(library: Library, trades: string[], asked: string): string | undefined {
  const offered = trades.flatMap(namesOf);
  const root = rootOf(asked);
  if (!root) return undefined;
  const synonyms = (library.sections.people?.tradeNames ?? [])
    .map((names) => names.map(rootOf))
    .filter((roots) => roots.includes(root))
    .flat();
  const roots = offered.map(rootOf);
  const found = [root, ...synonyms].find((one) => roots.includes(one));
  // Two trades may share a root, so one that is named in full comes first.
  return (
    offered.find((name) => runTogether(name) === runTogether(asked)) ??
    (found && offered[roots.indexOf(found)])
  );
}
