import * as z from 'zod/mini';
import { fact, gameTime, ONLY_ADDS, optionalFlag } from '../core';

export interface WeatherState {
  /** The row of the weather chart that holds now. */
  row: number;
}

export const WEATHER_FACTS = {
  /** With `isFresh`, the row was rolled on the chart. Otherwise it came of shifting the row before. */
  weather: fact({ row: z.int(), isFresh: optionalFlag }, ({ weather }, { row }) => (weather.row = row), {
    blocksRevision: true,
    startsAfresh: ({ isFresh }) => isFresh === true,
    followsClock: true,
    ...ONLY_ADDS,
  }),
  /** An event stopped the clock before the time that was asked for. Only the entry's own actions read this. */
  clockStopped: fact({ asked: gameTime }, () => undefined, { followsClock: true, ...ONLY_ADDS }),
};
