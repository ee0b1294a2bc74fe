import { groundName } from '../../display/marsh';
import { counted, dayAndTime, figure, joined, lowerFirst } from '../../display/words';
import { DAY, HOUR } from '../../engine/common';
import { fairArrival, type Leg, type Route } from '../../engine/region';
import type { State } from '../../store/state';

export const legName = (leg: Leg): string =>
  leg.crossing
    ? 'a river crossing'
    : `${figure(leg.hexes)} ${leg.hexes === 1 ? 'hex' : 'hexes'} of ${lowerFirst(groundName(leg))}`;

export function fairTime(
  { library, world, settings }: Pick<State, 'library' | 'world' | 'settings'>,
  route: Route,
): string {
  const { time, marching } = world;
  if (marching === 'camped') return 'The party is camped, and gets no nearer.';
  const arrival = fairArrival(library, route, time, { ...settings, marching });
  if (arrival === undefined) return 'At this pace the party never arrives.';
  const hours = Math.ceil((arrival - time) / HOUR);
  const [days, rest] = [Math.floor((hours * HOUR) / DAY), hours % 24];
  const takes = joined([days && counted(days, 'day'), (rest || !days) && counted(rest, 'hour')], ' ');
  return `In fair weather: ${takes}, arriving ${dayAndTime(arrival)}.`;
}
