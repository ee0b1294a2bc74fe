import type { Feature } from '../core';
import { warnOfUnearned } from './deciding';
import { followFields } from './edits';
import { waitingFactions } from './reaching';
import { keepWhatWasWritten, rememberedCults, ROLLED_FACTS } from './rolled';
import { FACTIONS_ROLL, GOAL } from './rolling';
import { FACTION_FACTS, type FactionsState } from './state';
import { FACTION_WEEK, followChangedTurn, nextTurn, takeTurns } from './turns';

declare module '../core/extensions' {
  interface World {
    factions: FactionsState;
  }
  interface FactKinds extends Readonly<typeof FACTION_FACTS & typeof ROLLED_FACTS> {}
}

export const factionsFeature: Feature = {
  version: 5,
  initialState: () => ({
    factions: {
      byPage: new Map(),
      weeks: new Set(),
      rolled: { byPage: new Map(), wards: new Set(), subjects: new Set() },
    },
  }),
  facts: { ...FACTION_FACTS, ...ROLLED_FACTS },
  remembered: rememberedCults,
  wardsInUse: ({ world }) => [...world.factions.rolled.wards],
  moves: [FACTION_WEEK, FACTIONS_ROLL, GOAL],
  afterTimePasses: takeTurns,
  afterChange(context, before, after) {
    followChangedTurn(context, before, after);
    warnOfUnearned(context, before);
    keepWhatWasWritten(context, before, after);
  },
  afterPageChange: followFields,
  upcoming: (view) => [...waitingFactions(view), ...nextTurn(view)],
};
