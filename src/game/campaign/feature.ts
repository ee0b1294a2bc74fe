import type { Feature } from '../core';

/** This is the `move` of the entry that holds the world as it was migrated from format 1. */
export const CARRIED_OVER = 'carriedOver';

export const campaignFeature: Feature = {
  version: 1,
  // The first release's world was carried over whole in one entry, which Undo must never take back.
  moves: [{ name: CARRIED_OVER, isFixed: true }],
};
