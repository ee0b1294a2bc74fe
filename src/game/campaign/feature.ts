import * as z from 'zod/mini';
import { fact, ONLY_ADDS, type Feature } from '../core';

interface CampaignState {
  /** The loose ends that the referee has closed, by the id of what each is about, with what each said then. */
  closed: Map<string, string>;
}

const CAMPAIGN_FACTS = {
  closed: fact(
    { of: z.string(), text: z.string() },
    ({ campaign }, { of, text }) => campaign.closed.set(of, text),
    ONLY_ADDS,
  ),
  reopened: fact({ of: z.string() }, ({ campaign }, { of }) => campaign.closed.delete(of), ONLY_ADDS),
};

declare module '../core/extensions' {
  interface World {
    campaign: CampaignState;
  }
  interface FactKinds extends Readonly<typeof CAMPAIGN_FACTS> {}
}

/** This is the `move` of the entry that holds the world as it was migrated from format 1. */
export const CARRIED_OVER = 'carriedOver';

export const campaignFeature: Feature = {
  version: 2,
  initialState: () => ({ campaign: { closed: new Map() } }),
  facts: CAMPAIGN_FACTS,
  // The first release's world was carried over whole in one entry, which Undo must never take back.
  moves: [{ name: CARRIED_OVER, isFixed: true }],
};
