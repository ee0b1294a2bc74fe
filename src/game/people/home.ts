import type { Hex } from '../../engine/region';
import { heldIn, liveEntity, type View } from '../core';
import { pinWithId } from '../region';
import type { Person } from './known';

/** Says where a rolled person lives. `isUnknown` means that it is a village which the players' map does not have. */
export interface Home {
  hex?: Hex;
  place?: string;
  isUnknown?: boolean;
}

/** An elder or a village's keeper lives wherever its pin now is. Anyone else lives where they were first met. */
export function homeOf(view: View, { met, building = '' }: Person): Home {
  const entry = view.world.playable.entries.get(met?.entry ?? '');
  const village = liveEntity(view, 'building', building)?.village ?? (entry && heldIn(entry, 'village')[0]);
  if (!village) return { hex: met?.hex, place: met?.place };
  const pin = pinWithId(view, village.pin);
  return { hex: pin?.hex, place: pin?.name || village.name, isUnknown: !pin?.isKnown };
}
