import { oddsOf, parseDice, suitsTable, type Notation } from '../notation';
import { rangesOf, type Range, type RowData, type TableData } from '../packs';
import { quote, showRange, type Problem } from './problem';

interface Span {
  row: RowData;
  low: number;
  high: number;
}

/** The totals that a die can make, indexed for quick queries about any range of them. */
class Totals {
  private readonly totals: number[];
  private readonly below = [0];

  constructor(die: Notation) {
    const odds = oddsOf(die);
    this.totals = [...odds.keys()];
    for (const chance of odds.values()) this.below.push((this.below.at(-1) ?? 0) + chance);
  }

  private countBelow(total: number): number {
    let [low, high] = [0, this.totals.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.totals[middle] ?? 0) < total) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The first and last total from `low` to `high` that can come up. */
  within(low: number, high: number): Range | undefined {
    const [first, last] = [this.totals[this.countBelow(low)], this.totals[this.countBelow(high + 1) - 1]];
    return first === undefined || last === undefined || first > last ? undefined : [first, last];
  }

  chance(low: number, high: number): number {
    return Math.max(
      0,
      (this.below[this.countBelow(high + 1)] ?? 0) - (this.below[this.countBelow(low)] ?? 0),
    );
  }
}

export function tableDie(dice: string): Notation {
  const die = parseDice(dice);
  if (suitsTable(die)) return die;
  const keeping = die.terms.some(({ keep }) => keep)
    ? ' Where dice are kept or dropped, their number times their sides is at most 200.'
    : '';
  throw new Error(
    `A table takes one die of up to 100,000 sides, or up to 20 dice with under 2,000 totals.${keeping}`,
  );
}

/** Returns the rows' ranges in order. On a die such as 1d6+2, the end row also covers totals beyond it. */
function spansOf(table: TableData, die: Notation): Span[] {
  const spans = table.rows.flatMap((row) => rangesOf(row).map(([low, high]) => ({ row, low, high })));
  spans.sort((a, b) => a.low - b.low);
  const [first, last] = [spans[0], spans.at(-1)];
  if (last && die.plus > 0 && last.high >= die.max - die.plus) last.high = Math.max(last.high, die.max);
  if (first && die.plus < 0 && first.low <= die.min - die.plus) first.low = Math.min(first.low, die.min);
  return spans;
}

/** Each row's exact chance, from 0 to 1, by its id. */
export function rowChances(table: TableData): Map<string, number> {
  if (!table.dice) return new Map(table.rows.map((row) => [row.id, (row.chance ?? 0) / 100]));
  const die = tableDie(table.dice);
  const totals = new Totals(die);
  const chances = new Map<string, number>();
  for (const { row, low, high } of spansOf(table, die)) {
    chances.set(row.id, (chances.get(row.id) ?? 0) + totals.chance(low, high));
  }
  return chances;
}

/** Reports gaps, overlaps and rows that cannot come up. */
export function checkCoverage(table: TableData, die: Notation): Problem[] {
  const totals = new Totals(die);
  const problems: Problem[] = [];
  const report = (
    kind: Problem['kind'],
    row: RowData,
    range: Range,
    message: string,
    harmless = false,
  ): void => {
    problems.push({ kind, table: table.id, row: row.id, range, message, ...(harmless && { harmless }) });
  };
  const gap = (beside: RowData, low: number, high: number): void => {
    const range = totals.within(low, high);
    if (range)
      report('gap', beside, range, `No row covers ${showRange(range)}, next to ${quote(beside.text)}.`);
  };
  let reached: Span | undefined;
  for (const span of spansOf(table, die)) {
    const { row, low, high } = span;
    const reachable = totals.within(low, high);
    if (!reachable || (die.plus === 0 && (low < die.min || high > die.max))) {
      const what = `${quote(row.text)} (${showRange([low, high])})`;
      const fault = reachable ? 'runs past the ends of' : 'can never come up on';
      report('unreachable', row, [low, high], `${what} ${fault} ${die.text}.`, die.plus !== 0 && low <= high);
    }
    if (!reachable) continue;
    gap(reached?.row ?? row, reached ? reached.high + 1 : die.min, low - 1);
    const shared = reached && totals.within(low, Math.min(high, reached.high));
    if (reached && shared) {
      report(
        'overlap',
        row,
        shared,
        `${quote(reached.row.text)} and ${quote(row.text)} both cover ${showRange(shared)}.`,
      );
    }
    if (!reached || high > reached.high) reached = span;
  }
  const last = reached?.row ?? table.rows[0];
  if (last) gap(last, reached ? reached.high + 1 : die.min, die.max);
  return problems;
}
