import type { Fact, MoveContext, Settings } from '../core';

interface Moment {
  time: number;
  weather: number;
}

/** Returns the time, weather, party and switches that many rollers take as inputs. */
export function circumstances({ world, settings }: MoveContext): Moment & Omit<Settings, 'pace'> {
  return {
    time: world.clock.time,
    weather: world.weather.row,
    party: settings.party,
    switches: settings.switches,
  };
}

export const timePassed = (from: Moment, { time, weather }: Moment): Fact[] => [
  { is: 'clock', from: from.time, time },
  { is: 'weather', row: weather },
];
