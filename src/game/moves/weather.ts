import { clockDisplay, weatherDisplay } from '../../display/weather';
import { weatherAt } from '../../engine/weather';
import type { Move } from '../desk';
import { roll, rolling } from '../rolling';
import { timePassed } from './upshots';

export const WEATHER = rolling({
  roller: 'rollWeather',
  /** Asking with any `from` shifts the weather that holds now. */
  inputs: ({ library, world }, { from }: { from?: number }) =>
    from === undefined ? {} : { from: weatherAt(library, world.weather).row },
  upshot: (weather, inputs) => ({
    display: weatherDisplay(weather, inputs),
    facts: [{ is: 'weather', row: weather.row }],
  }),
});

export const shiftWeather: Move = (desk) => roll(WEATHER, { from: desk.world.weather })(desk);

export const CLOCK = rolling({
  roller: 'passTime',
  inputs: ({ world: { time, weather }, settings: { switches } }, { to }: { to: number }) => ({
    time,
    weather,
    switches,
    to,
    jump: true,
  }),
  upshot: (passing, inputs) => ({
    display: clockDisplay(passing, inputs),
    time: passing.time,
    facts: timePassed(inputs, passing),
  }),
});

export const setClock =
  (to: number): Move =>
  (desk) => {
    if (to !== desk.world.time) roll(CLOCK, { to })(desk);
  };
