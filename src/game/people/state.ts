import * as z from 'zod/mini';
import { addToHistory, fact, ONLY_ADDS, type EntryId } from '../core';

export interface PeopleState {
  /** When each person was talked to or met again, by their id. */
  meetings: Map<string, { entry: EntryId; time: number; created: number }[]>;
}

export const PEOPLE_FACTS = {
  spoke: fact(
    { person: z.string() },
    ({ people }, { person }, { id, time, created }) =>
      addToHistory(people.meetings, person, { entry: id, time, created }),
    ONLY_ADDS,
  ),
};
