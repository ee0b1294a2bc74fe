import type { WardInputs } from '../../engine/city';
import { HOUR, hourOf, ROUND } from '../../engine/common';
import { defineRoll, type Move, type MoveContext } from '../core';
import { addedInWard, asSecret, meeting } from '../encounter';
import { acquaintanceInWard } from '../people';
import { whereIsParty } from '../region';
import { circumstances, timePassed } from '../weather';
import { arriveInWard, elsewhere, offerWard, secretIf, type Elsewhere } from './arriving';
import { cityDisplay, hoursDisplay, patrolDisplay } from './city-text';

interface InWard {
  ward: number;
}

const inWard = (context: MoveContext, { ward }: InWard): WardInputs => ({
  ward,
  party: context.settings.party,
  hour: hourOf(context.world.clock.time),
  weather: context.world.weather.row,
  ...acquaintanceInWard(context, ward),
});

/** Returns where hours in a ward must stop, and the start of an hour that an event cut short and that is not over. */
export function boundsOfHours(context: MoveContext): { stop?: number; hourBegan?: number } {
  const [{ hourBegan }, now] = [context.world.city, context.world.clock.time];
  const isUnderWay = hourBegan !== undefined && hourBegan <= now && now < hourBegan + HOUR;
  return { stop: context.game.nextStop(context), hourBegan: isUnderWay ? hourBegan : undefined };
}

export const SPENDING = defineRoll<'spendHours', InWard & { hours: number }, Elsewhere>({
  roller: 'spendHours',
  inputs: (context, { ward, hours }) => ({
    ward,
    hours,
    ...circumstances(context),
    ...boundsOfHours(context),

    ...acquaintanceInWard(context, ward),
    added: addedInWard(context, ward),
    ...elsewhere(context),
  }),
  effects: (hours, inputs, displayContext) => ({
    display: secretIf(inputs, hoursDisplay(hours, inputs, displayContext)),
    time: hours.encounter ? hours.time : inputs.time,
    quiet: !hours.encounter || undefined,
    ...meeting(hours.encounter, inputs, [
      ...timePassed(inputs, hours),
      { is: 'hoursLeft', hours: hours.left || undefined, hourBegan: hours.hourBegan },
      { is: 'inWard', ward: inputs.ward, isThere: !inputs.isElsewhere },
    ]),
  }),
  afterRoll(context, entry, inputs) {
    offerWard(context, entry, inputs);
    if (!inputs.isElsewhere && whereIsParty(context).kind !== 'ward') context.outcome.stage = 'city';
    if (!inputs.isElsewhere) arriveInWard(context, inputs.ward, entry);
  },
});

export const dropUnspentHours: Move = (context) => {
  if (!context.world.city.hoursLeft) return;
  context.logHidden('dropHours', 'City ward', 'dropping the unspent hours', { is: 'hoursLeft' });
};

export const CITY_ENCOUNTER = defineRoll({
  roller: 'rollCityEncounter',
  inputs: (context, { ward, chosen }: InWard & Pick<WardInputs, 'chosen'>) => ({
    ...inWard(context, { ward }),
    ...(chosen ? { chosen } : { added: addedInWard(context, ward) }),
  }),
  effects: (encounter, inputs, displayContext) => ({
    // The referee may only be preparing, so this is secret until the party acts on it or it is shown.
    display: asSecret(cityDisplay(encounter, inputs, displayContext)),
    ...meeting(encounter, inputs, [{ is: 'inWard', ward: inputs.ward }]),
  }),
});

export const PATROL = defineRoll<'callPatrol', InWard, Elsewhere & { time?: number }>({
  roller: 'callPatrol',
  inputs: (context, request) => ({
    ...inWard(context, request),
    ...elsewhere(context),
    time: context.world.clock.time,
  }),
  effects: (called, { time, ...inputs }, displayContext) => ({
    display: secretIf(inputs, patrolDisplay(called, inputs, displayContext)),
    ...meeting(
      called.encounter,
      inputs,
      time === undefined ? [] : [{ is: 'summoned', due: time + called.rounds * ROUND }],
    ),
  }),
  afterRoll: offerWard,
});
