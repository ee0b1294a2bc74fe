import type { Dice } from '../dice';
import { rollAmount, type Library } from '../library';

/**
 * Rolls the values of `count` gems and appends them to `gems`. Each may step up in value once (T4), and
 * several may share a roll (T5).
 */
export function valueGems(
  library: Library,
  dice: Dice,
  count: number,
  groupSize: number,
  gems: number[],
): void {
  const { gemStep, topGem, groupAbove } = library.rules('treasure');
  const table = library.table('gem-value');
  const size = count > groupAbove ? groupSize : 1;
  const stepUp = (value: number): number => {
    let next = Math.max(value, topGem);
    for (const { amount } of table.rows)
      if (typeof amount === 'number' && amount > value && amount < next) next = amount;
    return next;
  };
  for (let done = 0, gem = 1; done < count; gem++) {
    const { amount } = rollAmount(dice, gem, table);
    const value = dice.at(gem).check('step', 'Steps up in value', gemStep) ? stepUp(amount) : amount;
    for (const end = Math.min(count, done + size); done < end; done++) gems.push(value);
  }
}

export function valueJewellery(library: Library, dice: Dice, count: number, jewellery: number[]): void {
  const table = library.table('jewellery-value');
  for (let piece = 1; piece <= count; piece++) jewellery.push(rollAmount(dice, piece, table).amount);
}
