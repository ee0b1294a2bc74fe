import { lairOf } from '../../display/circumstances';
import { nounOf } from '../../display/creature';
import { who } from '../../display/encounter';
import { groundName, marshDisplay, travelDisplay } from '../../display/marsh';
import { inHex } from '../../display/trek';
import { capital, lowerFirst } from '../../display/words';
import { hourOf, PERIOD, periodName, travelDayOf } from '../../engine/common';
import type { Encounter } from '../../engine/encounter';
import type { Travel, TravelInputs } from '../../engine/marsh';
import {
  groundOf,
  hasArrived,
  marchesIn,
  paceOf,
  underfoot,
  type Ground,
  type Hex,
  type Leg,
  type Marching,
  type Pace,
} from '../../engine/region';
import type { Move, MoveContext } from '../desk';
import type { Fact } from '../facts';
import { marshMapOf } from '../marsh/map';
import { hexNow } from '../marsh/standing';
import { acquaintance } from '../people/known';
import type { Entry } from '../records/schemas';
import { defineRoll } from '../rolling';
import type { Journey, World } from '../world';
import { circumstances, meeting, timePassed } from './upshots';

export const underWay = ({ journey }: World): Journey | undefined =>
  journey && !hasArrived(journey) ? journey : undefined;

/** A journey's ground while one is under way, and otherwise where the party was left. */
export function groundNow(world: World): Ground {
  const journey = underWay(world);
  return journey ? groundOf(underfoot(journey)) : world.ground;
}

export const isCamped = (world: World, pace: Pace): boolean =>
  world.marching === 'camped' ||
  (world.marching === 'usual' && !marchesIn(periodName(world.time), groundNow(world), pace));

function marchFacts(travel: Travel, inputs: TravelInputs): Fact[] {
  const { stretches, encounter, miles, checked } = travel;
  const facts: Fact[] = [...timePassed(inputs, travel), { is: 'checked', checked }];
  if (inputs.rerolls?.length)
    facts.push({ is: 'reroll', day: travelDayOf(Math.max(...inputs.rerolls) * PERIOD) });
  if (!travel.route) return [...facts, { is: 'marched', miles }];
  const journey = { ...(inputs.route as Journey), ...travel.route };
  const trail = stretches.map((stretch) => ({
    time: stretch.from,
    weather: stretch.weather.text,
    miles: stretch.miles,
    met: encounter && stretch === stretches.at(-1) ? who(encounter) : undefined,
  }));
  return [
    ...facts,
    { is: 'journey', journey },
    { is: 'ground', ground: groundOf(underfoot(journey)) },
    { is: 'marched', miles, trail },
  ];
}

export const MARCH = defineRoll({
  roller: 'travel',
  inputs(context, { until }: Pick<TravelInputs, 'until'>) {
    const { world, settings } = context;
    const { checked, marching } = world;
    const route = underWay(world);
    const goal = until === 'arrival' && !route ? 'period' : until;
    return {
      ...groundNow(world),
      ...circumstances(context),
      ...acquaintance(context),
      pace: settings.pace,
      checked,
      route,
      marching,
      until: goal,
    };
  },
  effects(travel, inputs, setting) {
    const { encounter, route } = travel;
    const stops = encounter !== undefined || (route !== undefined && hasArrived(route));
    const { facts, holds } = meeting(
      encounter,
      { ...inputs, ...travel.stretches.at(-1)?.ground },
      marchFacts(travel, inputs),
    );
    return {
      display: travelDisplay(travel, inputs, setting),
      time: stops ? travel.time : inputs.time,
      quiet: !stops || undefined,
      stage: route && 'marsh',
      facts,
      holds: encounter ? [...holds, { is: 'check', path: '', origin: '' }] : holds,
    };
  },
  refresh(inputs, { journey }) {
    const route = inputs.route as Journey | undefined;
    return route && route.id === journey?.id
      ? { ...inputs, route: { ...route, legs: journey.legs } }
      : inputs;
  },
});

/** An encounter on the map is remembered in its hex, and a camp, settlement or village is pinned there. */
export function metIn(hex: Hex | undefined, encounter: Encounter): Fact[] {
  const { lair: kind } = encounter;
  if (!hex) return [];
  const name = capital(`${nounOf(encounter, 1)} ${lairOf(encounter)}`);
  return [{ is: 'here', hex }, ...(kind ? [{ is: 'pinned' as const, pin: { hex, kind, name } }] : [])];
}

export const MARSH_ENCOUNTER = defineRoll<'rollMarshEncounter', undefined, { hex?: Hex; believed?: Hex }>({
  roller: 'rollMarshEncounter',
  inputs(context) {
    const { time, ...rest } = circumstances(context);
    const camped = isCamped(context.world, paceOf(context.library, context.settings));
    return {
      ...groundNow(context.world),
      ...rest,
      ...acquaintance(context),
      hour: hourOf(time),
      camped,
      hex: hexNow(context),
      believed: context.world.believed,
    };
  },
  effects: (encounter, inputs, setting) => ({
    display: inHex(marshDisplay(encounter, inputs, setting), inputs.hex, inputs.hex && inputs.believed),
    ...meeting(encounter, inputs, metIn(inputs.hex, encounter)),
  }),
});

/** Something done in the marsh that has no row in the log. */
export function record(context: MoveContext, words: string, ...facts: Fact[]): Entry {
  return context.record('marsh', 'Marsh travel', words, ...facts);
}

export const setGround =
  (ground: Ground): Move =>
  (context) =>
    record(context, `going to ${lowerFirst(groundName(ground))}`, { is: 'ground', ground });

const MARCHING_WORDS = {
  usual: 'marching by day',
  marching: 'marching day and night',
  camped: 'making camp',
};

export const setMarching =
  (marching: Marching): Move =>
  (context) =>
    record(context, MARCHING_WORDS[marching], { is: 'marching', marching });

/** Starts a journey, or changes the legs of the one under way. */
export const setRoute =
  (legs: Leg[]): Move =>
  (context) => {
    const journey = underWay(context.world)?.id;
    context.outcome.stage = 'marsh';
    if (journey) record(context, 'changing the route', { is: 'rerouted', journey, legs });
    else
      record(context, 'setting the route', {
        is: 'journey',
        journey: { id: context.newId(), legs, leg: 0, miles: 0 },
      });
  };

export const endJourney: Move = (context) => {
  if (!marshMapOf(context)) context.outcome.stage = '';
  if (context.world.journey)
    record(
      context,
      'ending the journey',
      { is: 'ground', ground: groundNow(context.world) },
      { is: 'journey' },
    );
};
