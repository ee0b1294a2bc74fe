import { heldIn } from '../../game/core';
import { showTab, type ScreenFeature } from '../frame';
import { haulActions, HoardWeight, TakePart } from './hauling';
import { PartyStage } from './ledger';
import { isOfStoppedRest, restOnAction } from './rest-on';

export const ledgerScreen: ScreenFeature = {
  tab: {
    id: 'party',
    name: 'Party',
    holds: 'the characters and the ledger',
    position: 4,
    isWide: true,
    View: PartyStage,
  },
  commands: [{ title: 'Pass days in town, from the ledger', run: (store) => showTab(store, 'party') }],
  lineControls({ entry, line }, entities) {
    const piles = heldIn({ holds: entities }, 'pile');
    return (
      <>
        {piles.map(
          (pile, index) => pile.path === line.path && <TakePart key={index} entry={entry.id} pile={pile} />,
        )}
        {piles.some(({ hoard }) => hoard && hoard === line.path) && (
          <HoardWeight entry={entry} hoard={line.path} />
        )}
      </>
    );
  },
  entryActions(state, entry) {
    const { stoppedRest } = state.world.ledger;
    const isOfRest = stoppedRest && isOfStoppedRest(state.world, entry);
    return [isOfRest && restOnAction(stoppedRest), ...haulActions(state, entry, '')];
  },
  slots: { body: HoardWeight },
};
