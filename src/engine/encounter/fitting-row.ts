import type { Chance, Dice } from '../dice';
import { Reader, type Library } from '../library';
import type { Row, Table } from '../packs';
import type { Word } from './circumstances';

/** One condition of a row. It holds if any of its words does or, if it is negated, if none does. */
interface Condition {
  words: string[];
  isNegated: boolean;
}

/** Matches the conditions before a row's text, as in "stirge, food, marshland or forest, not rain: ". */
const CONDITIONS = /^([^:.{}()]+):\s*/;

/** The chance that only the most particular rows are rolled among, and not all that fit. */
const CLOSEST: Chance = [1, 2];

const conditions = new WeakMap<Table, [Row, Condition[]][]>();

function readConditions({ text }: Row): Condition[] {
  const parts = CONDITIONS.exec(text)?.[1]?.toLowerCase().split(',') ?? [];
  return parts.flatMap((part) => {
    const [, not, words] = /^(not )?(.+)$/.exec(part.trim().replace(/\s+/g, ' ')) ?? [];
    return words ? { words: words.split(' or '), isNegated: not !== undefined } : [];
  });
}

function conditionsIn(table: Table): [Row, Condition[]][] {
  let read = conditions.get(table);
  if (!read) conditions.set(table, (read = table.rows.map((row) => [row, readConditions(row)])));
  return read;
}

/** Adds up the weights of the words that a row asks for. Returns undefined if the row does not fit. */
function closeness(asked: Condition[], weights: Map<string, number>): number | undefined {
  let sum = 0;
  for (const { words, isNegated } of asked) {
    const held = words.find((word) => weights.has(word));
    if ((held === undefined) !== isNegated) return undefined;
    sum += weights.get(held ?? '') ?? 0;
  }
  return sum;
}

/** Words that hold in an encounter, and how much a row gains by asking for one of them. */
export type Weighted = [weight: number, words: Word[]];

/**
 * Rolls a row whose conditions all hold, or returns undefined if there is none. It takes one that the
 * campaign has seen least, and favours the most particular. The throw is named for the words that hold, so it is
 * made again when one of them changes.
 */
export function rollFitting(
  library: Library,
  dice: Dice,
  id: string,
  holding: Weighted[],
): string | undefined {
  const table = library.tables.get(id);
  if (!table?.dice) return undefined;
  const weights = new Map<string, number>();
  for (const [weight, words] of holding) for (const word of words) if (word) weights.set(word, weight);

  const fitting = new Map<Row, number>();
  for (const [row, asked] of conditionsIn(table)) {
    const close = closeness(asked, weights);
    if (close !== undefined) fitting.set(row, close);
  }
  if (fitting.size === 0) return undefined;

  const timesSeen = (row: Row): number => dice.timesSeen?.(table, row) ?? 0;
  const fewest = Math.min(...[...fitting.keys()].map(timesSeen));
  const fresh = new Map([...fitting].filter(([row]) => timesSeen(row) === fewest));
  const isClosest = dice.check('_closest', 'Only the rows that fit most closely', CLOSEST) > 0;
  const least = isClosest ? Math.max(...fresh.values()) : 0;
  const among = (row: Row): boolean => (fresh.get(row) ?? -1) >= least;

  const name = [id, isClosest ? 'closest' : 'any', ...weights.keys()]
    .join('-')
    .replace(/[^\p{L}\p{N}]+/gu, '-');
  const { row } = dice.draw(name, table, { among });
  return new Reader(library).row(dice.at(name).at(row.id), table, row).replace(CONDITIONS, '');
}
