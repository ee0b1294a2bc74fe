import { cityDisplay, hoursDisplay, patrolDisplay } from '../../display/city';
import type { WardInputs } from '../../engine/city';
import { ROUND } from '../../engine/common';
import type { Desk, Move } from '../desk';
import { acquaintance } from '../people/known';
import { rolling } from '../rolling';
import { circumstances, meeting, timePassed } from './upshots';

interface InWard {
  ward: number;
}

const inWard = (desk: Desk, { ward }: InWard): WardInputs => ({
  ward,
  party: desk.settings.party,
  ...acquaintance(desk, ward),
});

export const SPENDING = rolling({
  roller: 'spendHours',
  inputs: (desk, { ward, hours }: InWard & { hours: number }) => ({
    ward,
    hours: desk.world.hoursLeft ?? hours,
    ...circumstances(desk),
    ...acquaintance(desk, ward),
  }),
  upshot: (hours, inputs, setting) => ({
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

export const dropUnspentHours: Move = (desk) => {
  if (!desk.world.hoursLeft) return;
  desk.record('dropHours', 'City ward', 'dropping the unspent hours', { is: 'hoursLeft' });
};

export const CITY_ENCOUNTER = rolling({
  roller: 'rollCityEncounter',
  inputs: inWard,
  upshot: (encounter, inputs, setting) => ({
    display: cityDisplay(encounter, inputs, setting),
    ...meeting(encounter, inputs, [{ is: 'inWard', ward: inputs.ward }]),
  }),
});

export const PATROL = rolling<'callPatrol', InWard, { time?: number }>({
  roller: 'callPatrol',
  inputs: (desk, request) => ({ ...inWard(desk, request), time: desk.world.time }),
  upshot: (called, { time, ...inputs }, setting) => ({
    display: patrolDisplay(called, inputs, setting),
    ...meeting(
      called.encounter,
      inputs,
      time === undefined ? [] : [{ is: 'summoned', due: time + called.rounds * ROUND }],
    ),
  }),
});
