import type { TravelInputs } from '../../engine/marsh';
import { isShowingBrought, logRoll, roll, throwDice, type Entry, type Move, type MoveContext } from '../core';
import { partyBelow, underWay } from '../party';
import { hexNow, recordOnMap, whereIsParty } from '../region';
import { arrive } from './arriving';
import { offerHalts } from './halting';
import { MARCH } from './march-rolls';
import { journeyAhead } from './planning';
import { setMarching } from './routes';
import { isTrek, TREK } from './trekking';

function trek(context: MoveContext, until: TravelInputs['until'], day = 0): Entry {
  const wasUnderWay = underWay(context.world);
  const seed = day ? `${context.input.seed} day ${day}` : undefined;
  const entry = logRoll(context, TREK, throwDice(context, TREK, TREK.inputs(context, { until }), seed));
  context.applyEntry(entry);
  if (wasUnderWay) context.outcome.stage = 'marsh';
  if (wasUnderWay?.legs[0]?.hex && !underWay(context.world)) arrive(context, entry);
  return entry;
}

/** Marches for the rest of the period, or for the rest of the day. */
export const march =
  (until: 'period' | 'day'): Move =>
  (context) => {
    if (isTrek(context)) return offerHalts(context, [trek(context, until)]);
    // With no map, any march takes the party out of a ward or a dungeon.
    const isSettingOut = !hexNow(context) && 'outdoors' in whereIsParty(context);
    roll(MARCH, { until })(context);
    if (isSettingOut) context.outcome.stage = 'marsh';
  };

/** One click travels for at most this many days. */
const MOST_DAYS = 30;

/** Travels until an event, or anything but a quiet day. On the map, each day gets its own entry. */
export const travelOn: Move = (context) => {
  const journey = journeyAhead(context);
  if (typeof journey === 'string') return context.tell(journey);
  if (!journey)
    return context.tell(
      `No journey is under way. ${hexNow(context) ? 'Choose a hex on the map.' : 'Lay one out with Journey.'}`,
    );
  if (context.world.marsh.marching === 'camped')
    return context.tell('The party is camped, so it travels nowhere.', {
      label: 'Break camp',
      move: setMarching('usual'),
    });
  if (!isTrek(context)) return roll(MARCH, { until: 'arrival' })(context);
  context.setUndoLabel('travelling on');
  if (partyBelow(context.world)) context.applyEntry(recordOnMap(context, 'coming up', { is: 'below' }));
  const days: Entry[] = [];
  do days.push(trek(context, 'day', days.length));
  while (days.at(-1)?.quiet && days.length < MOST_DAYS && !isShowingBrought(context));
  offerHalts(context, days);
};
