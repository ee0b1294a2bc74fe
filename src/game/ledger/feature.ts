import * as z from 'zod/mini';
import { factsIn, optionalFlag, type Entry, type Feature, type World } from '../core';
import { NO_COINS } from '../goods';
import { partId } from '../treasure';
import { AWARD } from './award';
import { underLoad } from './load';
import { forgetStoppedRest } from './rest-left';

import { keepSale, LEDGER_FACTS, type LedgerState } from './state';
import { DAYS_IN_TOWN } from './town';

const campaignFields = z.object({
  /** With `countsLoad`, weight slows the party, and `mules` help to carry it (S111). */
  countsLoad: optionalFlag,
  mules: z.optional(z.int()),
  /** What a character spends on a day in town, in gp (S113). */
  upkeep: z.optional(z.number()),
});

function deletionWords({ ledger: { awarded } }: World, entry: Entry): string | undefined {
  if (factsIn(entry, 'hired').length > 0) return 'The hireling stays until you remove them under Party.';
  const piles = factsIn(entry, 'took').map(({ pile }) => pile.id);
  if (piles.length === 0) return undefined;
  const isCounted = piles.some((pile) => awarded.has(pile) || awarded.has(partId(pile, entry.id)));
  return `Its treasure leaves the ledger${isCounted ? ', though the experience and shares given for it stand' : ''}.`;
}

declare module '../core/extensions' {
  interface World {
    ledger: LedgerState;
  }
  interface FactKinds extends Readonly<typeof LEDGER_FACTS> {}
  interface CampaignFields extends z.infer<typeof campaignFields> {}
}

export const ledgerFeature: Feature = {
  version: 4,
  initialState: () => ({
    ledger: {
      flows: { received: NO_COINS, spent: NO_COINS, shared: NO_COINS },
      stashes: new Map(),
      stashSpots: new Map(),
      gear: new Map(),
      fates: new Map(),
      awarded: new Map(),
      unsafe: new Set(),
      unclaimed: 0,
      experience: new Map(),
    },
  }),
  facts: LEDGER_FACTS,
  listeners: { left: keepSale, clock: forgetStoppedRest },
  moves: [DAYS_IN_TOWN, AWARD],
  campaignFields: campaignFields.shape,
  settings: underLoad,
  deletionWords,
};
