import { weatherAt } from '../../engine/weather';
import { defineRoll, roll, type Move } from '../core';
import { circumstances, timePassed } from './passing-time';
import { clockDisplay, weatherDisplay } from './weather-text';

export const WEATHER = defineRoll({
  roller: 'rollWeather',
  /** With any `from`, the roll shifts the current weather. Without one, it rolls new weather. */
  inputs: ({ library, world }, { from }: { from?: number }) =>
    from === undefined ? {} : { from: weatherAt(library, world.weather.row).row },
  effects: (weather, inputs) => ({
    display: weatherDisplay(weather, inputs),
    facts: [{ is: 'weather', row: weather.row, ...(inputs.from === undefined && { isFresh: true }) }],
  }),
});

export const shiftWeather: Move = (context) => roll(WEATHER, { from: context.world.weather.row })(context);

export const CLOCK = defineRoll<'passTime', { to: number }, { asked?: number }>({
  roller: 'passTime',
  inputs(context, { to: asked }) {
    const { time, weather, switches } = circumstances(context);
    const to = Math.min(asked, context.game.nextStop(context) ?? Infinity);
    return { time, weather, switches, to, jump: true, asked: to < asked ? asked : undefined };
  },
  effects: (passing, { asked, ...inputs }) => ({
    display: clockDisplay(passing, inputs, asked),
    time: passing.time,
    facts: [...timePassed(inputs, passing), ...(asked ? [{ is: 'clockStopped' as const, asked }] : [])],
  }),
});

export const setClock =
  (to: number): Move =>
  (context) => {
    if (to !== context.world.clock.time) roll(CLOCK, { to })(context);
  };
