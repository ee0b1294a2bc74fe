import { factsIn } from '../../game/core';
import type { ScreenFeature } from '../frame';
import { FactionList } from './faction-list';
import { FactionRows } from './page-rows';

export const factionsScreen: ScreenFeature = {
  slots: { pageRows: FactionRows, overview: FactionList },
  entryActions: (_state, entry) => [
    factsIn(entry, 'marksGained').length > 0 && {
      label: 'See the factions',
      run: (store) => store.select({ kind: 'overview' }),
    },
  ],
};
