import * as z from 'zod/mini';
import { optionalFlag, type Feature } from '../core';
import { ATTACKS, CHASE, FIGHT, MORALE, NEXT_ROUND, REINFORCEMENTS, SAVING } from './definitions';
import { dropEndedEffects } from './effects';
import { FIGHT_FACTS } from './facts';
import { INITIATIVE } from './initiative';
import type { FightState } from './state';

const campaignFields = z.object({
  /** Experience for foes is a flat 100 for each hit die (S47). */
  flatExperience: optionalFlag,
});

declare module '../core/extensions' {
  interface World {
    fight: FightState;
  }
  interface FactKinds extends Readonly<typeof FIGHT_FACTS> {}
  interface CampaignFields extends z.infer<typeof campaignFields> {}
}

export const fightFeature: Feature = {
  version: 2,
  initialState: () => ({ fight: { ended: new Map(), effects: [], spared: new Set() } }),
  facts: FIGHT_FACTS,
  listeners: { clock: dropEndedEffects },
  moves: [INITIATIVE, FIGHT, NEXT_ROUND, ATTACKS, SAVING, MORALE, CHASE, REINFORCEMENTS],
  campaignFields: campaignFields.shape,
  running: ({ fight: { current } }) => current && { entry: current.id, source: current.source },
};
