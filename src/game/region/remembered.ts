import type { Remembered } from '../binder';
import { joined, type View } from '../core';
import { hexName } from './ground-text';
import { marshMapOf } from './map';
import { pinRecord, pinsOf } from './pins';

/** Lists the places on the marsh map, except dungeons and the referee's pages, which are listed already. */
export function rememberedPlaces(view: View): Remembered[] {
  const map = marshMapOf(view);
  return (map ? pinsOf(view, map) : [])
    .filter(({ kind, page }) => kind !== 'dungeon' && !page)
    .map(({ id, name, kind, hex }) => ({
      kind: 'place',
      name: name || 'A place',
      record: pinRecord(view, id),
      about: joined([kind, hexName(hex)], ' · '),
      type: kind,
      spot: { hex },
      to: { kind: 'hex', hex },
      tab: 'marsh',
    }));
}
