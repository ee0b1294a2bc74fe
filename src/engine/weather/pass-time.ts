import {
  DAY,
  LIMITS,
  measure,
  PERIOD,
  periodName,
  periodOf,
  switchesOf,
  tooManyThrows,
  type Switched,
} from '../common';
import type { Dice } from '../dice';
import type { Library } from '../library';
import { rollWeather, weatherAt, type Weather } from './weather';

export interface WeatherNow extends Switched {
  time: number;
  /** The row of the weather chart that applies at `time`. */
  weather: number;
}

export interface Shift extends Weather {
  time: number;
  path: string;
  changed: boolean;
}

/** The time and the weather after some time has passed, with each weather roll along the way. */
export interface Passing {
  time: number;
  weather: number;
  shifts: Shift[];
}

/** Moves the clock to `to`, and the weather with it at every period's end (M3, M16). */
export function passTime(
  library: Library,
  dice: Dice,
  inputs: WeatherNow & { to: number; jump?: boolean },
): Passing {
  const time = measure('The time', inputs.time, 'of 0 or more');
  const to = measure('The time', inputs.to, 'of 0 or more');
  const { dailyWeather } = switchesOf(inputs);
  let { row } = weatherAt(library, inputs.weather);
  const shifts: Shift[] = [];
  const roll = (when: number, fresh: boolean): void => {
    if ((shifts.length + 1) * (fresh ? 1 : 2) > LIMITS.throws) throw tooManyThrows();
    const at = dice.at('weather').at(shifts.length + 1);
    const next = rollWeather(library, at, fresh ? {} : { from: row });
    shifts.push({ ...next, time: when, path: at.path, changed: next.row !== row });
    row = next.row;
  };
  if (inputs.jump && to - time > DAY) roll(to, true);
  else {
    for (let edge = (periodOf(time) + 1) * PERIOD; edge <= to; edge += PERIOD) {
      if (!dailyWeather || periodName(edge) === 'morning') roll(edge, dailyWeather);
    }
  }
  return { time: to, weather: row, shifts };
}
