import type { Encounter, MeetingInputs } from '../../engine/encounter';
import type { Settings } from '../campaign';
import type { MoveContext } from '../desk';
import type { Fact } from '../facts';
import type { Unnamed } from '../holdings';
import { encounterEntities } from '../holdings-of';

// The parts that moves of several panels share.

interface Moment {
  time: number;
  weather: number;
}

/** The clock, weather, party and switches, as a roll's inputs hold them. */
export function circumstances({
  world: { time, weather },
  settings,
}: MoveContext): Moment & Omit<Settings, 'pace'> {
  return { time, weather, party: settings.party, switches: settings.switches };
}

export const timePassed = (from: Moment, { time, weather }: Moment): Fact[] => [
  { is: 'clock', from: from.time, time },
  { is: 'weather', row: weather },
];

export const metAgain = ({ speaker }: Pick<Encounter, 'speaker'>): Fact[] =>
  speaker && 'known' in speaker ? [{ is: 'spoke', person: speaker.known }] : [];

/** The facts and holdings of an encounter, if there is one, after any other facts. */
export const meeting = (
  encounter: Encounter | undefined,
  inputs: MeetingInputs,
  facts: Fact[] = [],
): { facts: Fact[]; holds: Unnamed[] } =>
  encounter
    ? {
        facts: [...facts, { is: 'met' }, ...metAgain(encounter)],
        holds: encounterEntities(encounter, inputs),
      }
    : { facts, holds: [] };
