import { openDialog, type ScreenFeature } from '../frame';
import { PartyDialog } from './party-dialog';

declare module '../frame/dialogs' {
  interface Dialogs {
    party: object;
  }
}

export const partyScreen: ScreenFeature = {
  commands: [{ title: 'Party', run: (store) => openDialog(store, { name: 'party' }) }],
  dialogs: { party: PartyDialog },
};
