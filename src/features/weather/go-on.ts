import { dateAndTime, factsIn, type Entry } from '../../game/core';
import { setClock } from '../../game/weather';
import type { State } from '../../store/state';
import type { Actions } from '../frame';

/** Offers the time that was asked for, on a setting of the clock that stopped short and on what it brought. */
export function goOnActions({ entries, view, world }: State, entry: Entry): Actions {
  const cause = entry.broughtBy ? entries.find(({ id }) => id === entry.broughtBy) : entry;
  const now = world.clock.time;
  if (!cause || now < cause.time) return [];
  return factsIn(cause, 'clockStopped').map(
    ({ asked }) =>
      now < asked && {
        label: `Go on to ${dateAndTime(view, asked)}`,
        title: 'Set the clock to the time that you asked for',
        prominence: 'main',
        run: (store) => store.play(setClock(asked)),
      },
  );
}
