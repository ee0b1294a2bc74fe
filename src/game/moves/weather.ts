import { clockDisplay, weatherDisplay } from '../../display/weather';
import { weatherAt } from '../../engine/weather';
import type { Move } from '../desk';
import { defineRoll, roll } from '../rolling';
import { timePassed } from './upshots';

export const WEATHER = defineRoll({
  roller: 'rollWeather',
  /** Asking with any `from` shifts the weather that holds now. */
  inputs: ({ library, world }, { from }: { from?: number }) =>
    from === undefined ? {} : { from: weatherAt(library, world.weather).row },
  effects: (weather, inputs) => ({
    display: weatherDisplay(weather, inputs),
    facts: [{ is: 'weather', row: weather.row }],
  }),
});

export const shiftWeather: Move = (context) => roll(WEATHER, { from: context.world.weather })(context);

export const CLOCK = defineRoll({
  roller: 'passTime',
  inputs: ({ world: { time, weather }, settings: { switches } }, { to }: { to: number }) => ({
    time,
    weather,
    switches,
    to,
    jump: true,
  }),
  effects: (passing, inputs) => ({
    display: clockDisplay(passing, inputs),
    time: passing.time,
    facts: timePassed(inputs, passing),
  }),
});

export const setClock =
  (to: number): Move =>
  (context) => {
    if (to !== context.world.time) roll(CLOCK, { to })(context);
  };
