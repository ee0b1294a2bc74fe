import { cityDisplay, hoursDisplay, patrolDisplay } from '../../display/city';
import type { WardInputs } from '../../engine/city';
import { ROUND } from '../../engine/common';
import type { Move, MoveContext } from '../desk';
import { acquaintance } from '../people/known';
import { defineRoll } from '../rolling';
import { circumstances, meeting, timePassed } from './upshots';

interface InWard {
  ward: number;
}

const inWard = (context: MoveContext, { ward }: InWard): WardInputs => ({
  ward,
  party: context.settings.party,
  ...acquaintance(context, ward),
});

export const SPENDING = defineRoll({
  roller: 'spendHours',
  inputs: (context, { ward, hours }: InWard & { hours: number }) => ({
    ward,
    hours: context.world.hoursLeft ?? hours,
    ...circumstances(context),
    ...acquaintance(context, ward),
  }),
  effects: (hours, inputs, setting) => ({
    display: hoursDisplay(hours, inputs, setting),
    time: hours.encounter ? hours.time : inputs.time,
    quiet: !hours.encounter || undefined,
    ...meeting(hours.encounter, inputs, [
      ...timePassed(inputs, hours),
      { is: 'hoursLeft', hours: hours.left || undefined },
      { is: 'inWard', ward: inputs.ward, isThere: true },
    ]),
  }),
});

export const dropUnspentHours: Move = (context) => {
  if (!context.world.hoursLeft) return;
  context.record('dropHours', 'City ward', 'dropping the unspent hours', { is: 'hoursLeft' });
};

export const CITY_ENCOUNTER = defineRoll({
  roller: 'rollCityEncounter',
  inputs: inWard,
  effects: (encounter, inputs, setting) => ({
    display: cityDisplay(encounter, inputs, setting),
    ...meeting(encounter, inputs, [{ is: 'inWard', ward: inputs.ward }]),
  }),
});

export const PATROL = defineRoll<'callPatrol', InWard, { time?: number }>({
  roller: 'callPatrol',
  inputs: (context, request) => ({ ...inWard(context, request), time: context.world.time }),
  effects: (called, { time, ...inputs }, setting) => ({
    display: patrolDisplay(called, inputs, setting),
    ...meeting(
      called.encounter,
      inputs,
      time === undefined ? [] : [{ is: 'summoned', due: time + called.rounds * ROUND }],
    ),
  }),
});
