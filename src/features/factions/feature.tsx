import { asCommand, type ScreenFeature } from '../frame';
import { FactionList } from './faction-list';
import { HeldNow } from './held-now';
import { FactionRows } from './page-rows';
import { TurnProposals } from './proposal-card';
import { goalActions, ROLL_FACTIONS } from './roll-actions';

export const factionsScreen: ScreenFeature = {
  commands: [{ ...asCommand('Binder', ROLL_FACTIONS), keywords: 'houses temples cults goals' }],
  binderActions: () => [ROLL_FACTIONS],
  pageActions: goalActions,
  slots: { pageRows: FactionRows, overview: FactionList, heading: HeldNow, lead: TurnProposals },
  entryActions: (_state, entry) => [
    entry.facts.some(({ is }) => is === 'marksGained' || is === 'factionRolled') && {
      label: 'See the factions',
      prominence: 'low',
      run: (store) => store.select({ kind: 'overview' }),
    },
  ],
};
