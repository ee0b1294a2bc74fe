import { heldIn } from '../../game/core';
import { showStage, type ScreenFeature } from '../frame';
import { treasurePanel } from '../treasure';
import { Hauling, TakePart } from './hauling';
import { PartyStage } from './ledger';

export const ledgerScreen: ScreenFeature = {
  // The party and its ledger are what the treasure panel puts on the stage.
  panel: { ...treasurePanel, place: { name: 'Party and ledger', View: PartyStage, actions: [] } },
  commands: [{ title: 'Pass days in town, from the ledger', run: (store) => showStage(store, 'treasure') }],
  lineControls({ entry, line }, entities) {
    const piles = heldIn({ holds: entities }, 'pile');
    return (
      <>
        {piles.map(
          (pile, index) => pile.path === line.path && <TakePart key={index} entry={entry.id} pile={pile} />,
        )}
        {piles.some(({ hoard }) => hoard && hoard === line.path) && (
          <Hauling entry={entry} hoard={line.path} />
        )}
      </>
    );
  },
  slots: { otherActions: ({ entry }) => <Hauling entry={entry} hoard="" /> },
};
