import type { Feature } from '../core';

/** The move of the entry that holds the world as format 1 left it. */
export const CARRIED_OVER = 'carriedOver';

export const campaignFeature: Feature = {
  // The first release's world was carried over whole in one entry, which Undo must never take back.
  moves: [{ name: CARRIED_OVER, isFixed: true }],
};
