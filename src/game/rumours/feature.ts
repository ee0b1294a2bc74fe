import type { Feature } from '../core';
import { withRumours } from './at-subject';
import { RUMOUR, WRITTEN_RUMOUR } from './rumour';
import { RUMOUR_FACTS, type RumoursState } from './state';

declare module '../core/extensions' {
  interface World {
    rumours: RumoursState;
  }
  interface FactKinds extends Readonly<typeof RUMOUR_FACTS> {}
}

export const rumoursFeature: Feature = {
  version: 3,
  initialState: () => ({ rumours: { heard: new Map(), told: new Map() } }),
  facts: RUMOUR_FACTS,
  moves: [RUMOUR, WRITTEN_RUMOUR],
  annotate: withRumours,
};
