import type { Dice } from '../dice';
import type { Library } from '../library';

/** Rolls any dice notation that the referee types into the dice box. */
export const rollDice = (
  _library: Library,
  dice: Dice,
  inputs: { dice: string; label?: string },
): { total: number } => ({
  total: dice.roll('dice', inputs.label || 'Dice', inputs.dice),
});
