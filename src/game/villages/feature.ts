import type * as z from 'zod/mini';
import type { Feature } from '../core';
import { arriveAtVillages } from './arriving';
import { VILLAGE } from './rolling';
import { VILLAGES_FACTS, villageSchema, type VillagesState } from './state';
import { takeBackVillages } from './taking-back';
import { homeOfVillager } from './villages';

declare module '../core/extensions' {
  interface World {
    villages: VillagesState;
  }
  interface FactKinds extends Readonly<typeof VILLAGES_FACTS> {}
  interface RolledEntityKinds {
    village: z.infer<typeof villageSchema>;
  }
}

export const villagesFeature: Feature = {
  version: 3,
  initialState: () => ({ villages: { entries: new Map() } }),
  facts: VILLAGES_FACTS,
  moves: [VILLAGE],
  rolledEntities: { village: { schema: villageSchema, isRun: () => true, otherPaths: () => ['look'] } },
  homeOf: homeOfVillager,
  onArrival: arriveAtVillages,
  afterChange: takeBackVillages,
};
