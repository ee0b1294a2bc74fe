import type * as z from 'zod/mini';
import { addToHistory, type Feature } from '../core';
import { BUILDING, NEW_KEEPER, PREMISES, SEEKING } from './buildings';
import { rememberedInCity } from './remembered';
import { buildingRecordSchema, buildingSchema, wardRecordSchema } from './schemas';
import { HIRING } from './shopping';
import { CITY_FACTS, type CityState } from './state';
import { CITY_ENCOUNTER, PATROL, SPENDING } from './wards';

declare module '../core/extensions' {
  interface World {
    city: CityState;
  }
  interface FactKinds extends Readonly<typeof CITY_FACTS> {}
  interface RolledEntityKinds {
    building: z.infer<typeof buildingSchema>;
  }
  interface CampaignEntityKinds {
    building: z.infer<typeof buildingRecordSchema>;
    ward: z.infer<typeof wardRecordSchema>;
  }
}

export const cityFeature: Feature = {
  version: 2,
  initialState: () => ({ city: { wards: new Map() } }),
  facts: CITY_FACTS,
  listeners: { inWard: ({ city }, { ward }, { id }) => addToHistory(city.wards, ward, id) },
  moves: [SPENDING, CITY_ENCOUNTER, PATROL, BUILDING, PREMISES, NEW_KEEPER, SEEKING, HIRING],
  // Every building gets a record as it is rolled, which its ward's directory lists.
  rolledEntities: {
    building: { schema: buildingSchema, identityKey: ({ what }) => what, isPlayed: () => true },
  },
  campaignEntities: { building: buildingRecordSchema, ward: wardRecordSchema },
  remembered: rememberedInCity,
};
