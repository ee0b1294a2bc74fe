import { DEEPEST_LEVEL } from '../../engine/creatures';
import { MOST_ROOMS } from '../../engine/dungeon';
import type { Store } from '../../store/store';
import type { PanelNumber } from '../frame';

export const LEVEL_FIELD: PanelNumber = {
  id: 'level',
  label: 'Level',
  least: 1,
  most: DEEPEST_LEVEL,
  start: 1,
  isPlace: true,
};
export const ROOMS_FIELD: PanelNumber = {
  id: 'rooms',
  label: 'Rooms',
  least: 1,
  most: MOST_ROOMS,
  start: 10,
};

export const MARSH_CREATURES = 'marshCreatures';

export const creaturesWanted = (store: Store): 'marsh' | undefined =>
  store.getPref(MARSH_CREATURES, false) ? 'marsh' : undefined;
