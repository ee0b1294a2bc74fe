import { groundName } from '../../display/marsh';
import { counted, dayAndTime, figure, joined, small } from '../../display/words';
import { fairArrival, type Leg, type Route } from '../../engine/marsh/route';
import type { Library } from '../../engine/tables/library';
import { DAY, HOUR } from '../../engine/time';
import type { Campaign } from '../../store/records';

export const legName = (leg: Leg): string =>
  leg.crossing
    ? 'a river crossing'
    : `${figure(leg.hexes)} ${leg.hexes === 1 ? 'hex' : 'hexes'} of ${small(groundName(leg))}`;

export function fairTime(library: Library, route: Route, campaign: Campaign): string {
  const { time } = campaign.world;
  const arrival = fairArrival(library, route, time, campaign);
  if (arrival === undefined) return 'At this pace the party never arrives.';
  const hours = Math.ceil((arrival - time) / HOUR);
  const [days, rest] = [Math.floor((hours * HOUR) / DAY), hours % 24];
  const takes = joined([days && counted(days, 'day'), (rest || !days) && counted(rest, 'hour')], ' ');
  return `In fair weather: ${takes}, arriving ${dayAndTime(arrival)}.`;
}
