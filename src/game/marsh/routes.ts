import type { Ground, Leg, Marching } from '../../engine/region';
import { lowerFirst, type Fact, type Move, type ViewWithSettings } from '../core';
import { lastJourney, underWay } from '../party';
import { groundName, groundUnderParty, hexNow, marshMapOf, recordOnMap } from '../region';
import { restOfHex } from './rest-of-hex';

export const setGround =
  (ground: Ground): Move =>
  (context) =>
    recordOnMap(context, `going to ${lowerFirst(groundName(ground))}`, { is: 'ground', ground });

const MARCHING_WORDS = {
  usual: 'marching by day',
  marching: 'marching day and night',
  camped: 'making camp',
};

export const setMarching =
  (marching: Marching): Move =>
  (context) =>
    recordOnMap(context, MARCHING_WORDS[marching], { is: 'marching', marching });

/** Starts a journey, or changes the legs and the goal's name of the one under way. */
export const setRoute =
  (legs: Leg[], goal?: string): Move =>
  (context) => {
    const now = underWay(context.world);
    context.outcome.stage = 'marsh';
    // A journey that was laid out by legs before there was a map may still be changed.
    if (hexNow(context) && (!now || now.legs[0]?.hex))
      return context.tell('The party is on the map. Choose a hex there to lay out its route.');
    const journey = now?.id;
    if (journey) recordOnMap(context, 'changing the route', { is: 'rerouted', journey, legs, goal });
    else
      recordOnMap(context, 'setting the route', {
        is: 'journey',
        journey: { id: context.newId(), legs, leg: 0, miles: 0, goal },
      });
  };

/** Returns the facts that end the journey. On the map, the rest of the party's hex waits for the next one. */
export function journeyEnded(view: ViewWithSettings): Fact[] {
  const rest = restOfHex(view);
  const facts: Fact[] = [{ is: 'ground', ground: groundUnderParty(view) }, { is: 'journey' }];
  return rest.hexes > 0 || rest.strays ? [...facts, { is: 'halted', rest }] : facts;
}

export const endJourney: Move = (context) => {
  if (!marshMapOf(context)) context.outcome.stage = '';
  if (lastJourney(context.world)) recordOnMap(context, 'ending the journey', ...journeyEnded(context));
};
