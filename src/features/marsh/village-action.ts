import { lowerThe, type View } from '../../game/core';
import { isPartyAt, openVillage, rolledVillage, villageName, type VillagePin } from '../../game/villages';
import type { Action } from '../frame';

/** Offers to show a village's people and trades, or to roll them. */
export function villageAction(view: View, pin: VillagePin): Action {
  const [isHere, isRolled] = [isPartyAt(view, pin), rolledVillage(view, pin.id) !== undefined];
  const name = pin.rolled ? `the ${pin.kind}` : lowerThe(villageName(pin));
  return {
    label:
      isHere && (isRolled || !pin.note) ? `Go into ${name}` : isRolled ? `Look into ${name}` : `Roll ${name}`,
    title: `Its elder, inn, trades and trouble${isHere ? '' : '. The players learn nothing until they come there.'}`,
    prominence: 'high',
    run: (store) => store.play(openVillage(pin.id)),
  };
}
