import { namesOdds, holdsOdds } from '../grid/roll-column';
import { titleLine } from '../heading';

export interface Header {
  labels: string[];
  /** How many of the table's first rows it takes, from 0 to 2. */
  depth: number;
  /** What an upper row says of the whole table. */
  title?: string;
}

const namesDie = (cell: string): boolean => titleLine(cell).dice !== undefined;

/** A group's name stands over its first column only, and goes before the label of each. */
function underGroups(upper: string[], lower: string[]): string[] {
  let group = '';
  return lower.map((label, at) => {
    const own = upper[at] ?? '';
    if (namesDie(label) || namesOdds(label)) return label;
    group = own || group;
    return [group, label].filter(Boolean).join(' ');
  });
}

/** Whether `lower` names the columns, under a title, the names of groups, or nothing. */
function isSecondHeader(upper: string[], lower: string[], rest: string[][]): boolean {
  if (lower.some((cell) => holdsOdds(cell))) return false;
  const hasGaps = new Set(upper.filter(Boolean)).size < upper.length;
  if (lower.some((cell) => namesOdds(cell) || (hasGaps && namesDie(cell))))
    return hasGaps || rest.some(([first]) => holdsOdds(first));
  const isOverRolls = rest.some(([first]) => holdsOdds(first));
  return hasGaps && isOverRolls && lower.slice(1).every(Boolean) && (!lower[0] || !namesOdds(upper[0] ?? ''));
}

/** Markdown has exactly one header row, so a table with none, or with two, has to make do. */
export function headerOf([upper = [], lower = [], ...rest]: string[][]): Header {
  const isKeyed = rest.length === 0 || [lower, ...rest].some(([first]) => holdsOdds(first));
  if (upper.length > 1 && holdsOdds(upper[0]) && isKeyed) return { labels: [], depth: 0 };
  if (lower.length === 0 || !isSecondHeader(upper, lower, rest)) return { labels: upper, depth: 1 };
  // `d6 | Weather |` over `| Summer | Winter`: the upper row has the die.
  const rolls = !lower[0] && upper[0] ? upper[0] : undefined;
  const groups = [...new Set(upper)].filter((cell) => cell && cell !== rolls);
  const labels = groups.length > 1 ? underGroups(upper, lower) : lower;
  return {
    labels: labels.with(0, rolls ?? labels[0] ?? ''),
    depth: 2,
    title: groups.length === 1 ? groups[0] : undefined,
  };
}
