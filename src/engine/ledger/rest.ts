import { DAY, wholeNumber, type Stopping } from '../common';
import type { Dice } from '../dice';
import type { Library } from '../library';
import { passTime, type Passing, type WeatherNow } from '../weather';

export const MOST_DAYS = 365;

export interface RestInputs extends WeatherNow, Stopping {
  days: number;
  /** This many minutes of the first day were rested before an earlier stop. */
  begun?: number;

  wounded: { name: string; damage: number }[];
}

/** Returns when a rest ends or is stopped, the whole days in it, and the minutes of a day that it leaves unfinished (S208). */
export function lengthOfRest({
  time,
  days,
  begun = 0,
  stop = Infinity,
}: Omit<RestInputs, 'wounded' | 'weather'>): { to: number; days: number; minutes: number } {
  const start = time - begun;
  const to = Math.min(stop, start + wholeNumber('The number of days', days, 1, MOST_DAYS) * DAY);
  return { to, days: Math.floor((to - start) / DAY), minutes: (to - start) % DAY };
}

/** Passes days of rest in town (S113). `healed` gives the hit points regained, in the order of `wounded`. */
export function restDays(library: Library, dice: Dice, inputs: RestInputs): Passing & { healed: number[] } {
  const { to, days } = lengthOfRest(inputs);
  const healed = inputs.wounded.map(({ name, damage }, index) => {
    let mended = 0;
    for (let day = 1; day <= days && mended < damage; day++)
      mended += dice
        .at('healing')
        .at(index + 1)
        .roll(day, `${name} heals`, library.rules('ledger').healing);
    return Math.min(damage, mended);
  });
  return { ...passTime(library, dice, { ...inputs, to, jump: true }), healed };
}
