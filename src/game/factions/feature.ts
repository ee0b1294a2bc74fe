import type { Feature } from '../core';
import { followFields } from './edits';
import { FACTION_FACTS, type FactionsState } from './state';
import { FACTION_WEEK, followChangedTurn, nextTurn, takeTurns } from './turns';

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
  moves: [FACTION_WEEK],
  afterTimePasses: takeTurns,
  afterChange: followChangedTurn,
 afterPageChange: followFields,
  upcoming: nextTurn,
};
