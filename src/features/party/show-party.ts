import type { Store } from '../../store/store';
import { openDialog, showStage } from '../frame';

/** Puts the party on the stage, above its ledger. A fight has the stage, so then the list opens over it. */
export const showParty = (store: Store): void =>
  store.getState().world.fight.current ? openDialog(store, { name: 'party' }) : showStage(store, 'treasure');
