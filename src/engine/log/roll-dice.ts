import type { Dice } from '../dice';
import type { Library } from '../library';

/** The dice box. */
export const rollDice = (
  _library: Library,
  dice: Dice,
  inputs: { dice: string; label?: string },
): { total: number } => ({
  total: dice.roll('dice', inputs.label || 'Dice', inputs.dice),
});
