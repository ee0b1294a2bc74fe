import { HOUR, hourOf, wholeNumber } from '../common';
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
  encounter?: Encounter;
}

export type HoursInputs = WardInputs & WeatherNow & { hours: number };

/** Checks hour by hour, and stops after the first hour that has an encounter or in which `errand` is true. */
export function passHours(
  library: Library,
  dice: Dice,
  inputs: HoursInputs,
  errand?: (hour: Dice) => boolean,
): Hours {
  const hours = wholeNumber('The hours', inputs.hours, 1, MOST_HOURS);
  let spent = 0;
  let at = dice;
  let met: { encounter?: Encounter } = {};
  while (spent < hours && !met.encounter) {
    const hour = hourOf(inputs.time + spent * HOUR);
    at = dice.at('hour').at(++spent);
    met = checkCity(library, at, { ...inputs, hour, detailsLater: true });
    if (errand?.(at)) break;
  }
  const passing = passTime(library, dice, { ...inputs, to: inputs.time + spent * HOUR });
  // The encounter is logged at the end of its hour, so its scene has the light and the weather of that moment.
  const setting = citySetting({ hour: hourOf(passing.time), weather: passing.weather });
  if (met.encounter) addDetails(library, at.at('encounter'), met.encounter, setting);
  return { ...passing, spent, left: hours - spent, ...met };
}

export const spendHours = (library: Library, dice: Dice, inputs: HoursInputs): Hours =>
  passHours(library, dice, inputs);
