import * as z from 'zod/mini';
import { addToHistory, fact, ONLY_ADDS, optionalText, type EntryId } from '../core';

export interface PeopleState {
  /** When each person was talked to, met again or fought, by their id. */
  meetings: Map<string, { entry: EntryId; time: number; created: number; isTalk?: boolean; ward?: number }[]>;
  /** The creature that each person was in their latest fight, by their id. For one who fought with their own figures, `band` is that id too. */
  bodies: Map<string, { band: string; index: number; full: number; created: number }>;
  /** Each time that a person died, left or came back with no fight, by their id. It says what the players can know. */
  absences: Map<string, { entry: EntryId; absence?: string }[]>;
}

export const PEOPLE_FACTS = {
  spoke: fact(
    { person: z.string(), ward: z.optional(z.int()) },
    ({ people }, { person, ward }, { id, time, created, move }) =>
      addToHistory(people.meetings, person, { entry: id, time, created, ward, isTalk: move === 'talk' }),
    ONLY_ADDS,
  ),
  /** A person is dead or gone or, with no `absence`, is back. The rules go by the condition that comes with it. */
  absent: fact({ person: z.string(), absence: optionalText }, ({ people }, { person, absence }, { id }) =>
    addToHistory(people.absences, person, { entry: id, absence }),
  ),
  /** A person is in a fight as this creature of a band, so whatever befalls the creature befalls them. */
  fought: fact(
    { person: z.string(), band: z.string(), index: z.int(), full: z.number() },
    ({ people }, { person, band, index, full }, { id, partOf = id, time, created }) => {
      people.bodies.set(person, { band, index, full, created });
      addToHistory(people.meetings, person, { entry: partOf, time, created });
    },
  ),
};
