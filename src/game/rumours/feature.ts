import type { Feature } from '../core';
import { RUMOUR } from './rumour';
import { RUMOUR_FACTS, type RumoursState } from './state';

declare module '../core/extensions' {
  interface World {
    rumours: RumoursState;
  }
  interface FactKinds extends Readonly<typeof RUMOUR_FACTS> {}
}

export const rumoursFeature: Feature = {
  version: 1,
  initialState: () => ({ rumours: { heard: new Map() } }),
  facts: RUMOUR_FACTS,
  moves: [RUMOUR],
};
