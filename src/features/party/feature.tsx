import type { ReactElement } from 'react';
import { useStore } from '../../store/context';
import { Dialog } from '../../ui/dialog';
import { closeDialog, type ScreenFeature } from '../frame';
import { PartyList, switchArmour } from './party-list';
import { showParty } from './show-party';

declare module '../frame/dialogs' {
  interface Dialogs {
    party: object;
  }
}

function PartyDialog(): ReactElement {
  const store = useStore();
  return (
    <Dialog title="Party" size="full" onClose={() => closeDialog(store)}>
      <div className="min-w-0 grow">
        <PartyList />
      </div>
    </Dialog>
  );
}

export const partyScreen: ScreenFeature = {
  commands: [
    { title: 'Party: its members, watches and prisoners', run: showParty },
    { title: 'Armour class: ascending or descending AC', run: switchArmour },
  ],
  dialogs: { party: PartyDialog },
};
