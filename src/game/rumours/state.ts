import * as z from 'zod/mini';
import { addToHistory, fact, ONLY_ADDS, optionalText, type EntryId } from '../core';

export interface RumoursState {
  /** The rumours that the party has heard, by entry. `lead` is the pile or band whose finding settles one. */
  heard: Map<EntryId, { text: string; lead?: string }>;
}

export const RUMOUR_FACTS = {
  /** `pin` is the key of the place on the map that it names. */
  heard: fact(
    { text: z.string(), pin: optionalText, lead: optionalText },
    ({ rumours, region }, { text, pin, lead }, { id }) => {
      rumours.heard.set(id, { text, lead });
      if (pin) addToHistory(region.hearsay, pin, id);
    },
    ONLY_ADDS,
  ),
};
