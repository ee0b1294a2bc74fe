import { DAY, wholeNumber } from '../common';
import type { Dice } from '../dice';
import type { Library } from '../library';
import { passTime, type Passing, type WeatherNow } from '../weather';

export const MOST_DAYS = 365;

export interface RestInputs extends WeatherNow {
  days: number;
  wounded: { name: string; damage: number }[];
}

/** Passes days of rest in town (S113). `healed` gives the hit points regained, in the order of `wounded`. */
export function restDays(library: Library, dice: Dice, inputs: RestInputs): Passing & { healed: number[] } {
  const days = wholeNumber('The number of days', inputs.days, 1, MOST_DAYS);
  const healed = inputs.wounded.map(({ name, damage }, index) => {
    let mended = 0;
    for (let day = 1; day <= days && mended < damage; day++)
      mended += dice
        .at('healing')
        .at(index + 1)
        .roll(day, `${name} heals`, library.rules('ledger').healing);
    return Math.min(damage, mended);
  });
  return { ...passTime(library, dice, { ...inputs, to: inputs.time + days * DAY, jump: true }), healed };
}
