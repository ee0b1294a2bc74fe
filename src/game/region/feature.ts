import type * as z from 'zod/mini';
import { keyOf, type Hex } from '../../engine/region';
import { addToHistory, factsIn, type Feature } from '../core';
import { rememberedPlaces } from './remembered';
import { mapSchema, placeRecordSchema } from './schemas';
import { markWalked, REGION_FACTS, type RegionState } from './state';
import { unpinGone } from './unpin';

declare module '../core/extensions' {
  interface World {
    region: RegionState;
  }
  interface FactKinds extends Readonly<typeof REGION_FACTS> {}
  interface CampaignEntityKinds {
    region: z.infer<typeof mapSchema>;
    place: z.infer<typeof placeRecordSchema>;
  }
  interface SelectionKinds {
    hex: { hex: Hex };
  }
}

export const regionFeature: Feature = {
  version: 1,
  initialState: () => ({
    region: {
      walked: new Set(),
      strayed: [],
      happened: new Map(),
      pins: new Map(),
      entered: new Set(),
      hearsay: new Map(),
    },
  }),
  facts: REGION_FACTS,
  listeners: {
    at: markWalked,
    here: ({ region }, { hex }, { id }) => addToHistory(region.happened, keyOf(hex), id),
  },
  remembered: rememberedPlaces,
  campaignEntities: { region: mapSchema, place: placeRecordSchema },
  // Creatures that were met on the map stay in the world, since the party may find them there again.
  isPlayable: (entry) => entry.holds.length > 0 && factsIn(entry, 'here').length > 0,
  afterChange: (context, before, after) => unpinGone(context, before, after?.holds ?? []),
};
