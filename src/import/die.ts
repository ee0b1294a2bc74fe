import { isDice, parseDice } from '../engine/dice/notation';
import { oddsOf, suitsTable } from '../engine/dice/odds';
import type { Range } from '../engine/tables/schema';
import type { Draft } from './draft';

const COMMON_SIDES = [4, 6, 8, 10, 12, 20];

/** Dice as the shipped tables spell them: `d%` is `1d100`, and `2D4 × 10` is `2d4x10`. */
export function spell(dice: string): string {
  const text = dice.replace(/[‐‑‒–—−]/g, '-');
  if (!isDice(text)) return dice.trim();
  return parseDice(text)
    .text.replace(/[×*]/g, 'x')
    .replace(/d%/g, 'd100')
    .replace(/(?<!\d)d(?!666?(?!\d))/g, '1d');
}

/** The die that reads `ends` as digits, if they all are. */
function digitDie(ends: number[]): string | undefined {
  if (ends.every((end) => /^[1-6]{2}$/.test(`${end}`))) return 'd66';
  return ends.every((end) => /^[1-6]{3}$/.test(`${end}`)) ? 'd666' : undefined;
}

function likeliestDie(ranges: Range[]): string {
  const ends = ranges.flat().filter(Number.isFinite);
  const low = ends.reduce((least, end) => Math.min(least, end), Infinity);
  const high = ends.reduce((most, end) => Math.max(most, end), low);
  const digits = digitDie(ends);
  if (digits && /^1+$/.test(`${low}`) && /^6+$/.test(`${high}`)) return digits;
  if (low < 1) return `1d${high - low + 1}${low - 1}`;
  const open = ends.length < ranges.length * 2;
  if (!open && low > 1 && low <= 4 && COMMON_SIDES.includes(high / low)) return `${low}d${high / low}`;
  // Nobody weights rows for a d97: the last row is missing.
  return high > 90 && high < 100 && ranges.some(([from, to]) => from < to) ? '1d100' : `1d${high}`;
}

/** A d10 or d100 shows its highest face as 0. */
function withZeroAs(top: number, rows: Range[][]): Range[][] {
  if (rows.some((ranges) => ranges.some(([low, high]) => low < 0 || high >= top))) return rows;
  const moved = ([low, high]: Range): Range[] => {
    if (low !== 0) return [[low, high]];
    const rest: Range[] = high > 0 ? [[1, high]] : [];
    return [...rest, [top, top]];
  };
  return rows.map((ranges) => ranges.flatMap(moved));
}

/** Gives open ends the ends of the die. */
export function closed(ranges: Range[], dice: string): Range[] {
  const { min, max } = isDice(dice) ? parseDice(dice) : { min: Infinity, max: -Infinity };
  return ranges.map(([low, high]) => [
    low === -Infinity ? Math.min(min, high) : low,
    high === Infinity ? Math.max(max, low) : high,
  ]);
}

/** One total a row, or an equal share each where one die divides evenly among them. */
function evenOdds(count: number, dice: string): Range[][] {
  const die = isDice(dice) ? parseDice(dice) : undefined;
  const totals = die && suitsTable(die) ? [...oddsOf(die).keys()] : [];
  const single = die?.terms.every((term) => term.count === 1) && totals.length % count === 0;
  const share = single ? Math.max(1, totals.length / count) : 1;
  const total = (index: number): number => totals[index] ?? (totals.at(-1) ?? 0) + index - totals.length + 1;
  return Array.from({ length: count }, (_, row) => [[total(row * share), total((row + 1) * share - 1)]]);
}

/** The die of a table that is rolled on one, and each row's ranges on it. */
export function fitDie({ dice: stated, exact, rows }: Draft): { dice: string; ranges: Range[][] } {
  const named = stated && (exact ? stated : spell(stated));
  if (rows.every((row) => !row.ranges)) {
    const dice = named || `1d${rows.length}`;
    return { dice, ranges: evenOdds(rows.length, dice) };
  }
  let ranges = rows.map((row) => row.ranges ?? []);
  if (!exact) {
    const endsInZero = ranges.at(-1)?.[0]?.[1] === 0 && ranges.at(-2)?.at(-1)?.[1] === 9;
    if (named === '1d10' || (!named && endsInZero)) ranges = withZeroAs(10, ranges);
    if (named === '1d100') ranges = withZeroAs(100, ranges);
  }
  let dice = named || likeliestDie(ranges.flat());
  if (!exact && /^1d666?$/.test(dice)) dice = digitDie(ranges.flat(2)) ?? dice;
  return { dice, ranges: ranges.map((own) => closed(own, dice)) };
}
