import { LIMITS } from '../common';
import type { Dice, Name } from '../dice';
import { oddsOf } from '../notation';
import { rowAt, type RollAgain, type Row, type Table } from '../packs';

type Allowed = (row: Row) => boolean;

const known = new WeakMap<Table, { modifier: number; ways: [Row, number][] }>();

/** Counts the ways in which each row can come up, scaled down if there are too many for one die. */
function waysOf(table: Table, modifier: number): [Row, number][] {
  const last = known.get(table);
  if (last?.modifier === modifier) return last.ways;
  const chances = new Map<Row, number>();
  for (const [total, chance] of oddsOf(table.die)) {
    const row = rowAt(table, total + modifier);
    chances.set(row, (chances.get(row) ?? 0) + chance);
  }
  const falls = table.die.terms.reduce(
    (all, { count, sides, explodes }) => all * (explodes ? Infinity : sides ** count),
    1,
  );
  const scale = Math.min(falls, LIMITS.sides - LIMITS.rows);
  const ways = [...chances].map(([row, chance]): [Row, number] => [
    row,
    Math.max(1, Math.round(chance * scale)),
  ]);
  known.set(table, { modifier, ways });
  return ways;
}

export const canGive = (table: Table, allowed: Allowed, modifier = 0): boolean =>
  table.dice ? waysOf(table, modifier).some(([row]) => allowed(row)) : table.rows.some(allowed);

/**
 * Throws the table's die. If that row is not allowed, one more throw picks among those that are, at the odds that
 * rolling again and again would give them. Where none is allowed, the first row stands.
 */
export function drawAmong(dice: Dice, name: Name, table: Table, allowed: Allowed, modifier = 0): Row {
  const { row: first } = dice.draw(name, table, { modifier });
  const left = allowed(first) ? [] : waysOf(table, modifier).filter(([row]) => allowed(row));
  if (left.length < 2) return left[0]?.[0] ?? first;
  const sides = left.reduce((sum, [, ways]) => sum + ways, 0);
  // The underscore keeps this name apart from any row's id.
  let total = dice.at(name).roll('_instead', `${table.name}, among the rows left`, `1d${sides}`);
  return left.find(([, ways]) => (total -= ways) <= 0)?.[0] ?? first;
}

/** Returns how many more rolls a "roll again" row calls for. `dice` must already be at the row's path. */
export const rollsAgain = (dice: Dice, { times }: RollAgain): number =>
  typeof times === 'number' ? times : Math.max(1, dice.roll('_times', 'Number of rolls', times));
