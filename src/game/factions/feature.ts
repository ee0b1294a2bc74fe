import type { Feature } from '../core';
import { FACTION_FACTS, type FactionsState } from './state';

declare module '../core/extensions' {
  interface World {
    factions: FactionsState;
  }
  interface FactKinds extends Readonly<typeof FACTION_FACTS> {}
}

export const factionsFeature: Feature = {
  version: 2,
  initialState: () => ({ factions: { byPage: new Map(), weeks: new Set() } }),
  facts: FACTION_FACTS,
};
