import type { TravelInputs } from '../../engine/marsh';
import type { Move, MoveContext } from '../desk';
import { MARCH, setMarching, underWay } from '../moves/marsh';
import type { Entry } from '../records/schemas';
import { logRoll, roll, throwDice } from '../rolling';
import { arrive } from './arriving';
import { hexNow, isTrek } from './standing';
import { TREK } from './trekking';

function trek(context: MoveContext, until: TravelInputs['until'], day = 0): Entry {
  const wasUnderWay = underWay(context.world);
  const seed = day ? `${context.input.seed} day ${day}` : undefined;
  const entry = logRoll(context, TREK, throwDice(context, TREK, TREK.inputs(context, { until }), seed));
  context.goOnFrom(entry);
  if (wasUnderWay?.legs[0]?.hex && !underWay(context.world)) arrive(context);
  return entry;
}

/** What remains of the period, or of the day. */
export const march =
  (until: 'period' | 'day'): Move =>
  (context) =>
    isTrek(context) ? void trek(context, until) : roll(MARCH, { until })(context);

/** A month in one click is enough. */
const MOST_DAYS = 30;

/** Until an encounter, arrival, or a warning of food. On the map, each day is an entry. */
export const travelOn: Move = (context) => {
  if (!underWay(context.world))
    return context.tell(
      `No journey is under way. ${hexNow(context) ? 'Choose a hex on the map.' : 'Lay one out with Journey.'}`,
    );
  if (context.world.marching === 'camped')
    return context.tell('The party is camped, so it travels nowhere.', {
      label: 'Break camp',
      move: setMarching('usual'),
    });
  if (!isTrek(context)) return roll(MARCH, { until: 'arrival' })(context);
  context.did('travelling on');
  for (let day = 0; day < MOST_DAYS; day++) if (!trek(context, 'day', day).quiet) return;
};
