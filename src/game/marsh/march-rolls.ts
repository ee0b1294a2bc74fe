import { hourOf, PERIOD, periodName, travelDayOf } from '../../engine/common';
import type { Additions } from '../../engine/creatures';
import type { Encounter } from '../../engine/encounter';
import type { Travel, TravelInputs } from '../../engine/marsh';
import { groundOf, hasArrived, marchesIn, paceOf, underfoot, type Hex, type Pace } from '../../engine/region';
import { capital, defineRoll, type Fact, type View } from '../core';
import { nounOf } from '../creatures';
import { asSecret, lairKindOf, meeting, who } from '../encounter';
import { lastJourney, outdoorsOf, type Journey } from '../party';
import { acquaintanceOutside } from '../people';
import { groundUnderParty, hexNow, whereIsParty } from '../region';
import { circumstances, timePassed } from '../weather';
import { addedOnLegs } from './added';
import { marshDisplay, travelDisplay } from './march-text';
import { journeyAhead } from './planning';
import { inHex } from './trek-text';

export const isCamped = (view: View, pace: Pace): boolean =>
  view.world.marsh.marching === 'camped' ||
  (view.world.marsh.marching === 'usual' &&
    !marchesIn(periodName(view.world.clock.time), groundUnderParty(view), pace));

/** Why a party on the map makes no miles: its route is missing or cut off, or it is in a ward or below. */
export interface Staying {
  stays?: 'withoutRoute' | 'cutOff' | 'elsewhere';
  /** This says what has cut the route off. */
  cutOffBy?: string;
}

function stayingOf(view: View, journey: Journey | string | undefined): Staying['stays'] {
  if (!hexNow(view)) return undefined;
  const { kind } = whereIsParty(view);
  if (kind === 'below') return 'elsewhere';
  if (typeof journey === 'object') return undefined;
  if (kind === 'ward') return 'elsewhere';
  return journey ? 'cutOff' : 'withoutRoute';
}

function marchFacts(travel: Travel, inputs: TravelInputs & Staying): Fact[] {
  const { stretches, encounter, miles, checked } = travel;
  const facts: Fact[] = [...timePassed(inputs, travel), { is: 'checked', checked }];
  if (inputs.rerolls?.length)
    facts.push({ is: 'reroll', day: travelDayOf(Math.max(...inputs.rerolls) * PERIOD) });
  if (inputs.stays === 'elsewhere') return facts;
  const skies = [stretches[0], stretches.at(-1)].flatMap((stretch) => stretch?.weather.text ?? []);
  if (!travel.route) return [...facts, { is: 'marched', miles, skies }];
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
    { is: 'marched', miles, trail, skies },
  ];
}

export const MARCH = defineRoll<'travel', Pick<TravelInputs, 'until'>, Staying>({
  roller: 'travel',
  inputs(context, { until }) {
    const { world, settings } = context;
    const { checked, marching } = world.marsh;
    const journey = journeyAhead(context);
    const stays = stayingOf(context, journey);
    const route = stays || typeof journey === 'string' ? undefined : journey;
    const goal = until === 'arrival' && !route ? 'period' : until;
    return {
      ...groundUnderParty(context),
      ...circumstances(context),
      ...acquaintanceOutside(context, route !== undefined),
      added: addedOnLegs(context, route?.legs.slice(underfoot(route).leg)),
      pace: settings.pace,
      checked,
      route,
      marching: stays ? 'camped' : marching,
      stays,
      cutOffBy: typeof journey === 'string' ? journey : undefined,
      until: goal,
      stop: context.game.nextStop(context),
    };
  },
  effects(travel, inputs, displayContext) {
    const { encounter, route } = travel;
    const stops = encounter !== undefined || (route !== undefined && hasArrived(route));
    const { facts, holds } = meeting(
      encounter,
      { ...inputs, ...travel.stretches.at(-1)?.ground },
      marchFacts(travel, inputs),
    );
    return {
      display: travelDisplay(travel, inputs, displayContext),
      time: stops ? travel.time : inputs.time,
      quiet: !stops || undefined,
      stage: route && 'marsh',
      facts,
      holds: encounter ? [...holds, { is: 'check', path: '', origin: '' }] : holds,
    };
  },
  refresh(inputs, world) {
    const journey = lastJourney(world);
    const route = inputs.route as Journey | undefined;
    return route && route.id === journey?.id
      ? { ...inputs, route: { ...route, legs: journey.legs, goal: journey.goal } }
      : inputs;
  },
});

/** An encounter on the map is remembered in its hex, and a camp, settlement or village is pinned there. */
export function metIn(hex: Hex | undefined, encounter: Encounter): Fact[] {
  const { lair: kind } = encounter;
  if (!hex) return [];
  const name = capital(`${nounOf(encounter, 1)} ${lairKindOf(encounter)}`);
  return [{ is: 'here', hex }, ...(kind ? [{ is: 'pinned' as const, pin: { hex, kind, name } }] : [])];
}

export const MARSH_ENCOUNTER = defineRoll<
  'rollMarshEncounter',
  Pick<Additions, 'chosen'> | undefined,
  { believed?: Hex }
>({
  roller: 'rollMarshEncounter',
  inputs(context, { chosen } = {}) {
    const { time, ...rest } = circumstances(context);
    const camped = isCamped(context, paceOf(context.library, context.settings));
    return {
      ...groundUnderParty(context),
      ...rest,
      ...acquaintanceOutside(context),
      ...(chosen ? { chosen } : { added: addedOnLegs(context) }),
      hour: hourOf(time),
      camped,
      hex: hexNow(context),
      believed: outdoorsOf(context.world).believed,
    };
  },
  effects: (encounter, inputs, displayContext) => ({
    // The referee may only be preparing, so this is secret until the party acts on it or it is shown.
    display: asSecret(
      inHex(marshDisplay(encounter, inputs, displayContext), inputs.hex, inputs.hex && inputs.believed),
    ),
    ...meeting(encounter, inputs, metIn(inputs.hex, encounter)),
  }),
});
