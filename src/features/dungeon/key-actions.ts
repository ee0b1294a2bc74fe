import { heldIn, type Entry } from '../../game/core';
import { giveMap } from '../../game/dungeon';
import type { State } from '../../store/state';
import { openMapAction, type Actions } from '../frame';

/** Offers the map of a dungeon key. A key saved in format 1 has no map until it is given one. */
export function keyActions(state: State, key: Entry): Actions {
  if (heldIn(key, 'room').length === 0) return [];
  if (!state.world.dungeon.levels.has(key.id))
    return [{ label: 'Give it a map', prominence: 'high', run: (store) => store.play(giveMap(key.id)) }];
  return [openMapAction(state, 'dungeon')];
}
