import { grouped } from '../../engine/common';
import type { Library } from '../../engine/library';
import type { DiceSource } from '../../engine/revise';
import type { Roll } from '../../engine/roll';
import type { Fact } from './facts';
import type { MoveContext } from './move-context';

// A campaign counts the rows that it has had from each table that must not repeat, and the dice avoid them.

/** Returns the fact that records which of those rows a roll has, or no fact if it has none. */
export function seenRowFacts({ tables }: Library, { throws }: Roll): Fact<'sawRows'>[] {
  const draws = throws.filter(({ table = '' }) => tables.get(table)?.avoidRepeats);
  const byTable = [...grouped(draws, ({ table = '' }) => table)].map(([table, made]) => ({
    table,
    rows: made.map(({ row = '' }) => row),
  }));
  return byTable.length > 0 ? [{ is: 'sawRows', byTable }] : [];
}

/** Returns the source of a move's new throws. A second roll in one move needs a `seed` of its own. */
export const diceSource = ({ input, world }: MoveContext, seed = input.seed): DiceSource => ({
  seed,
  seen: world.seenRows.byTable,
});
