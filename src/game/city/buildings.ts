import type { Building } from '../../engine/city';
import { join } from '../../engine/dice';
import { keepLinks } from '../binder';
import {
  checkedText,
  counted,
  defineRoll,
  lowerFirst,
  type CampaignEntity,
  type Display,
  type Move,
  type NewRolledEntity,
} from '../core';
import { addedInWard, meeting } from '../encounter';
import { acquaintanceInWard, KEEPER } from '../people';
import { circumstances, timePassed } from '../weather';
import { elsewhere, offerWard, secretIf, whereaboutsOf, type Elsewhere, type Whereabouts } from './arriving';
import { dismiss, KEEPS_A_BUILDING } from './building-records';
import { hoursDisplay } from './city-text';
import { buildingDisplay, newKeeperDisplay } from './premises-text';
import type { BuildingSite } from './schemas';
import { siteFacts } from './sites';
import { boundsOfHours } from './wards';

// A ward's buildings are rolled as the party explores (C3). Each building and shopkeeper gets a record.

/** Returns the rolled entities of a building at `path` and of its keeper. Its premises were rolled at `at`. */
export function entitiesOf(
  { text: what, premises }: { text: string; premises?: Partial<Building['premises']> },
  { ward, village }: BuildingSite,
  path: string,
  at: string,
  of?: string,
): NewRolledEntity[] {
  const { keeper, ...offered } = premises ?? {};
  const own = join(at, 'keeper');
  return [
    { is: 'building', path, origin: path, ward, village, what, of, ...offered },
    ...(keeper
      ? [
          {
            is: 'person' as const,
            path: own,
            origin: own,
            ...keeper,
            ward,
            establishment: what,
            what: KEEPER,
          },
        ]
      : []),
  ];
}

export const BUILDING = defineRoll<'rollBuilding', { ward: number }, Elsewhere>({
  roller: 'rollBuilding',
  inputs: (context, { ward }) => ({ ward, ...elsewhere(context) }),
  effects: (building, inputs) => ({
    display: secretIf(inputs, buildingDisplay(building, inputs, 'building', 'premises')),
    stage: 'city',
    facts: [{ is: 'inWard', ward: inputs.ward }],
    holds: entitiesOf(building, inputs, 'building', 'premises'),
  }),
  afterRoll: offerWard,
  ...KEEPS_A_BUILDING,
});

interface Known extends BuildingSite {
  what: string;
  /** This is the id of an existing building that has no sign or shopkeeper yet. */
  of?: string;
}

/** Rolls the sign, shopkeeper and wares of a building whose trade is already known. */
export const PREMISES = defineRoll<'rollPremises', Known, Known & Whereabouts>({
  roller: 'rollPremises',
  inputs: (context, request) => ({ ...request, ...whereaboutsOf(context, request) }),
  effects: (premises, { what: text, of, ...site }) => ({
    display: secretIf(site, buildingDisplay({ text, premises }, site, '_building', '')),
    stage: site.village ? undefined : 'city',
    facts: siteFacts(site),
    holds: entitiesOf({ text, premises }, site, '_building', '', of),
  }),
  afterRoll: offerWard,
  ...KEEPS_A_BUILDING,
});

interface NewKeeperRequest extends BuildingSite {
  what: string;
  /** This is the id of the building. */
  of: string;
  name?: string;
  /** This is the id of its keeper who is dead or gone. The players have yet to learn that, so the roll is secret. */
  replaces?: string;
}

/** Rolls a shopkeeper for a building that has lost its own. Its sign and wares stay as they are. */
export const NEW_KEEPER = defineRoll<'rollKeeper', NewKeeperRequest, NewKeeperRequest & Whereabouts>({
  roller: 'rollKeeper',
  inputs: (context, request) => ({ ...request, ...whereaboutsOf(context, request) }),
  effects: (keeper, { what, of, name, replaces, ...site }) => ({
    display: secretIf(
      { isElsewhere: site.isElsewhere || !!replaces },
      newKeeperDisplay(keeper, site, what, name),
    ),
    stage: site.village ? undefined : 'city',
    facts: siteFacts(site),
    holds: entitiesOf({ text: what, premises: { keeper } }, site, '_building', '', of).map((held) =>
      held.is === 'building' ? { ...held, replaces } : held,
    ),
  }),
  ...KEEPS_A_BUILDING,
});

export const SEEKING = defineRoll<'seekTrade', { ward: number; hours: number; trade: string }, Elsewhere>({
  roller: 'seekTrade',
  inputs: (context, request) => ({
    ...request,
    ...circumstances(context),
    ...boundsOfHours(context),

    ...acquaintanceInWard(context, request.ward),
    added: addedInWard(context, request.ward),
    ...elsewhere(context),
  }),
  effects(search, inputs, displayContext) {
    const { building, encounter, spent, time } = search;
    const { ward, trade } = inputs;
    // Only a search that an encounter or an event cuts short has hours to go on with.
    const left = building || search.isLacking ? 0 : search.left;
    const hours = hoursDisplay({ ...search, left }, inputs, displayContext);
    const found = building && buildingDisplay(building, { ward }, building.path, 'premises');
    const outcome = found
      ? `Found: ${found.headline}`
      : `No ${lowerFirst(trade)} found ${spent || !left ? `in ${counted(spent, 'hour')}` : 'yet'}`;
    const display: Display = encounter
      ? {
          ...hours,
          lines: [
            ...hours.lines,
            { path: '_search', label: 'Search', text: outcome, player: outcome, rulings: ['S101'] },
            ...(found?.lines ?? []),
          ],
        }
      : found
        ? { ...found, lines: [...found.lines, ...hours.lines] }
        : { ...hours, headline: outcome, players: hours.players && { ...hours.players, headline: outcome } };
    const { facts, holds } = meeting(encounter, inputs, [
      ...timePassed(inputs, search),
      { is: 'hoursLeft', hours: left || undefined, hourBegan: search.hourBegan },
      { is: 'inWard', ward, isThere: !inputs.isElsewhere },
    ]);
    return {
      display: secretIf(inputs, display),
      time,
      stage: 'city',
      facts,
      holds: [...holds, ...(building ? entitiesOf(building, { ward }, building.path, 'premises') : [])],
    };
  },
  afterRoll: offerWard,
  ...KEEPS_A_BUILDING,
});

export const editBuilding =
  (id: string, { name, deleted }: Partial<Pick<CampaignEntity<'building'>, 'name' | 'deleted'>>): Move =>
  (context) => {
    keepLinks(context, id, name);
    const building = context.get('things', id);
    if (building?.is !== 'building') return;
    context.put('things', {
      ...building,
      ...(name !== undefined && { name: checkedText('name', name) }),

      deleted,
    });
    if (deleted) dismiss(context, building.keeper);
    context.setUndoLabel(
      `${deleted ? 'forgetting' : 'the change to'} ${building.name || building.sign || building.what}`,
    );
  };
