import { LAST_WARD, MOST_HOURS } from '../../engine/city';
import { BUILDING, PATROL } from '../../game/city';
import { roll } from '../../game/core';
import { withNumber, type Action, type PanelNumber } from '../frame';

export const WARD: PanelNumber = {
  id: 'ward',
  label: 'Ward',
  least: 1,
  most: LAST_WARD,
  start: 1,
  isPlace: true,
};

export const HOURS: PanelNumber = { id: 'hours', label: 'Hours', least: 1, most: MOST_HOURS, start: 4 };

export const callPatrol = withNumber(WARD, (store, ward) => store.play(roll(PATROL, { ward })));

export const CITY_ACTIONS: Action[] = [
  {
    label: 'Building',
    title: 'What a building is',
    run: withNumber(WARD, (store, ward) => store.play(roll(BUILDING, { ward }))),
  },
  { label: 'Call patrol', title: 'Call the patrol', run: callPatrol },
];
