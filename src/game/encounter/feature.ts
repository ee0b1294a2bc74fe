import type * as z from 'zod/mini';
import { heldIn, type Entry, type Feature, type View } from '../core';
import { statsNow } from '../creatures';
import { flightSchema, flightWords, nightSchema, nightWords } from './night-and-flight';

declare module '../core/extensions' {
  interface RolledEntityKinds {
    night: z.infer<typeof nightSchema>;
    flight: z.infer<typeof flightSchema>;
  }
}

const movesIn = (view: View, entry: Entry): number[] =>
  heldIn(entry, 'band').map((band) => statsNow(view, band)?.move ?? 0);

export const encounterFeature: Feature = {
  version: 1,
  rolledEntities: {
    night: {
      schema: nightSchema,
      lineUpdate: ({ campaign }, night) => ({ text: nightWords(campaign, night) }),
    },
    flight: {
      schema: flightSchema,
      lineUpdate: (view, flight, entry) => ({ text: flightWords(flight, movesIn(view, entry)) }),
    },
  },
};
