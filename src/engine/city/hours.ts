import { HOUR, hourOf, wholeNumber, type Stopping } from '../common';
import type { Dice } from '../dice';
import { addDetails, type Encounter } from '../encounter';
import type { Library } from '../library';
import { passTime, type Passing, type WeatherNow } from '../weather';
import { rollCityEncounter } from './encounter';
import { citySetting, wardOdds, type WardInputs } from './ward';

export const MOST_HOURS = 168;

export function checkCity(
  library: Library,
  dice: Dice,
  inputs: WardInputs & { hour: number },
): { encounter?: Encounter } {
  const label = `Encounter in the hour from ${inputs.hour}:00`;
  if (!dice.check('check', label, wardOdds(library, inputs.ward, inputs.hour))) return {};
  return { encounter: rollCityEncounter(library, dice.at('encounter'), inputs) };
}

export interface Hours extends Passing {
  spent: number;
  left: number;
  /** Time was stopped partway through an hour, which began at this time. That hour is still unspent. */
  hourBegan?: number;

  encounter?: Encounter;
}

export type HoursInputs = WardInputs & WeatherNow & Stopping & Pick<Hours, 'hourBegan'> & { hours: number };

/**
 * Checks hour by hour, and stops after the first hour that has an encounter or in which `errand` is true. An hour
 * that `stop` cuts short is checked only when it is finished.
 */
export function passHours(
  library: Library,
  dice: Dice,
  inputs: HoursInputs,
  errand?: (hour: Dice) => boolean,
): Hours {
  const hours = wholeNumber('The hours', inputs.hours, 1, MOST_HOURS);
  const { hourBegan: start = inputs.time, stop = Infinity } = inputs;
  let spent = 0;
  let isDone = false;

  let at = dice;
  let met: { encounter?: Encounter } = {};
  while (!isDone && start + (spent + 1) * HOUR <= stop) {
    const hour = hourOf(start + spent * HOUR);
    at = dice.at('hour').at(++spent);
    met = checkCity(library, at, { ...inputs, hour, detailsLater: true });
    isDone = errand?.(at) === true || met.encounter !== undefined || spent === hours;
  }
  const lastHourEnded = start + spent * HOUR;
  const passing = passTime(library, dice, { ...inputs, to: isDone ? lastHourEnded : stop });
  // The encounter is logged at the end of its hour, so its scene has the light and the weather of that moment.
  const setting = citySetting({ hour: hourOf(passing.time), weather: passing.weather });
  if (met.encounter) addDetails(library, at.at('encounter'), met.encounter, setting);
  const cutShort = passing.time > lastHourEnded && { hourBegan: lastHourEnded };
  return { ...passing, spent, left: hours - spent, ...cutShort, ...met };
}

export const spendHours = (library: Library, dice: Dice, inputs: HoursInputs): Hours =>
  passHours(library, dice, inputs);
