import { oncePer } from '../binder';
import type { View } from '../core';
import { marshMapOf } from './map';
import { pinsOf, type Pin } from './pins';

const pinsById = oncePer((view: View) => {
  const map = marshMapOf(view);
  return new Map((map ? pinsOf(view, map) : []).map((pin) => [pin.id, pin]));
});

/** Returns a pin unless it has been taken off the map. A move does not see its own later changes to it. */
export const pinWithId = (view: View, id: string): Pin | undefined => pinsById(view).get(id);
