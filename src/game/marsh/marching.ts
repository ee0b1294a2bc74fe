import type { TravelInputs } from '../../engine/marsh';
import type { Desk, Move } from '../desk';
import { MARCH, setMarching, underWay } from '../moves/marsh';
import type { Entry } from '../records/schemas';
import { logRoll, roll, throwDice } from '../rolling';
import { arrive } from './arriving';
import { hexNow, isTrek } from './standing';
import { TREK } from './trekking';

function trek(desk: Desk, until: TravelInputs['until'], day = 0): Entry {
  const wasUnderWay = underWay(desk.world);
  const seed = day ? `${desk.occasion.seed} day ${day}` : undefined;
  const entry = logRoll(desk, TREK, throwDice(desk, TREK, TREK.inputs(desk, { until }), seed));
  desk.goOnFrom(entry);
  if (wasUnderWay?.legs[0]?.hex && !underWay(desk.world)) arrive(desk);
  return entry;
}

/** What remains of the period, or of the day. */
export const march =
  (until: 'period' | 'day'): Move =>
  (desk) =>
    isTrek(desk) ? void trek(desk, until) : roll(MARCH, { until })(desk);

/** A month in one click is enough. */
const MOST_DAYS = 30;

/** Until an encounter, arrival, or a warning of food. On the map, each day is an entry. */
export const travelOn: Move = (desk) => {
  if (!underWay(desk.world))
    return desk.tell(
      `No journey is under way. ${hexNow(desk) ? 'Choose a hex on the map.' : 'Lay one out with Journey.'}`,
    );
  if (desk.world.marching === 'camped')
    return desk.tell('The party is camped, so it travels nowhere.', {
      label: 'Break camp',
      move: setMarching('usual'),
    });
  if (!isTrek(desk)) return roll(MARCH, { until: 'arrival' })(desk);
  desk.did('travelling on');
  for (let day = 0; day < MOST_DAYS; day++) if (!trek(desk, 'day', day).quiet) return;
};
