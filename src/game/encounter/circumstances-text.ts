import { join } from '../../engine/dice';
import type { Encounter } from '../../engine/encounter';
import { capital, counted, joined, type Line } from '../core';
import { errandOf } from './errand-text';
import { flightEntity, flightWords, nightEntity, nightWords } from './night-and-flight';

// This file describes the parts of an encounter that depend on where and when it happens.

const PLACES = { B: 'on the bank', O: 'in a boat', I: 'swimming, on or under the surface' };

export const lairKindOf = ({ lair, place }: Encounter): string | undefined =>
  lair && place ? 'fishing village' : lair;

function occupationOf({ occupation, count }: Encounter): string | undefined {
  const title = occupation?.title.toLowerCase();
  if (occupation?.of) return `${title?.replace(/^house /, '')} of ${occupation.of}`;
  return count === 1 ? title?.replace(/men$/, 'man').replace(/s$/, '') : title;
}

/** Returns the phrases that follow the group's name in the headline. */
export function headlineDetails(encounter: Encounter): (string | false | undefined)[] {
  const { city, place, lair, nearCamp } = encounter;
  return [
    occupationOf(encounter),
    errandOf(encounter),
    city?.guise && `passing for ${city.guise}`,
    place && !lair && PLACES[place].replace(/,.*/, ''),
    nearCamp && 'near the party’s camp',
  ];
}

const line = (path: string, label: string, text: string | false | undefined, more?: Partial<Line>): Line[] =>
  text ? [{ path, label, text: capital(text), ...more }] : [];

export function circumstanceLines(encounter: Encounter): Line[] {
  const { at, path, city, place, mounts, lair } = encounter;
  const mix = place ? undefined : 'a mix of occupations, with no House patrol or hunting party';
  const riding =
    mounts &&
    joined([mounts.common, mounts.rare && `with ${mounts.rare} for the leaders`, lair && 'all stabled']);
  return [
    ...line(join(at, 'establishment'), 'From', city?.establishment, {
      minor: city?.establishment?.includes('(') ? undefined : true,
    }),
    ...line(join(at, 'tie'), 'Role', city?.tie, { detail: 'a suggestion', minor: true }),
    ...line(`${path}/guise`, 'Guise', city?.guise, { rulings: ['C9'], minor: true }),
    ...line(`${path}/place`, 'Place', place && PLACES[place], {
      rulings: ['M11'],
      minor: lair ? undefined : true,
    }),
    ...line(`${path}/lair`, 'Lair', lairKindOf(encounter), {
      detail: mix,
      minor: mix ? undefined : true,
      rulings: [place ? 'M11' : 'M6', 'M7'],
    }),
    ...line(`${path}/occupation`, 'Occupation', occupationOf(encounter), {
      otherPaths: [`${path}/lair`],
      again: [`${path}/occupation`],
      minor: true,
    }),
    ...line(`${path}/mounts`, 'Mounts', riding),
  ];
}

/** Returns the lines about the party's own situation: in camp, asleep or fleeing. */
export function partyLines(encounter: Encounter): Line[] {
  const { at, nearCamp, arming } = encounter;
  const [night, flight] = [nightEntity(encounter), flightEntity(encounter)];
  const sleepers = arming?.members
    .map(({ name, rounds }) => `${name}: ${counted(rounds, 'round')}`)
    .join('; ');
  const moves = [encounter, ...(encounter.squads ?? [])].map(({ stats }) => stats?.move ?? 0);
  return [
    ...line(join(at, '_camp'), 'Camp', nearCamp && 'It did not come to the camp: the party finds it nearby', {
      rulings: ['M15'],
      minor: true,
    }),
    ...line(join(at, '_night'), 'Night', night && nightWords({}, night), {
      detail: sleepers,
      rulings: arming?.watch ? ['E5', 'S122'] : ['E5'],
      fleeting: true,
    }),
    ...line(join(at, '_flight'), 'Fleeing', flight && flightWords(flight, moves), {
      rulings: ['M1'],
      minor: true,
    }),
  ];
}
