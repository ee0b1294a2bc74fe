import type { Throw } from '../dice';
import { oddsOf } from '../notation';
import { rangesOf, rowAt, type Row } from '../packs';
import type { Library } from './library';
import { showRange } from './problem';

/** A result that a throw could have given. `total` is undefined if no roll of the die can reach it. */
export interface Choice {
  text: string;
  total: number | undefined;
  current: boolean;
}

function checkChoices({ dice, total }: Throw, needs: number): Choice[] {
  const sides = Number(dice.slice(2));
  const passed = total <= needs;
  return [
    { text: 'Yes', total: needs > 0 ? 1 : undefined, current: passed },
    { text: 'No', total: needs < sides ? sides : undefined, current: !passed },
  ];
}

/** What the referee can pick in place of a throw: its table's rows, its options, or a check's yes and no. */
export function choicesFor(library: Library, made: Throw): Choice[] {
  const { options, needs, special, modifier = 0 } = made;
  if (needs !== undefined) return checkChoices(made, needs);
  if (options)
    return [...new Set(options)].map((text) => ({
      text,
      total: options.indexOf(text) + 1,
      current: text === made.reads,
    }));
  const table = library.tables.get(made.table ?? '');
  if (!table?.dice) return [];
  const totals = new Map<Row, number>();
  for (const total of oddsOf(table.die).keys()) {
    const row = rowAt(table, total + modifier);
    if (total !== special?.total && !totals.has(row)) totals.set(row, total);
  }
  const isSpecial = made.total === special?.total;
  const rows = table.rows.map((row) => ({
    text: `${row.label} (${rangesOf(row).map(showRange).join(', ')})`,
    total: totals.get(row),
    current: row.id === made.row && !isSpecial,
  }));
  return special ? [{ text: special.reads, total: special.total, current: isSpecial }, ...rows] : rows;
}
