import { LAST_WARD, MOST_HOURS } from '../../engine/city';
import { BUILDING } from '../../game/moves/buildings';
import { PATROL } from '../../game/moves/city';
import { roll } from '../../game/rolling';
import { play } from '../../screen/store';
import { withNumber, type PanelNumber } from '../numbers';
import type { Action } from '../spec';

export const WARD: PanelNumber = {
  id: 'ward',
  label: 'Ward',
  least: 1,
  most: LAST_WARD,
  start: 1,
  isPlace: true,
};

export const HOURS: PanelNumber = { id: 'hours', label: 'Hours', least: 1, most: MOST_HOURS, start: 4 };

export const callPatrol = withNumber(WARD, (ward) => play(roll(PATROL, { ward })));

export const CITY_ACTIONS: Action[] = [
  {
    label: 'Building',
    title: 'What a building is',
    run: withNumber(WARD, (ward) => play(roll(BUILDING, { ward }))),
  },
  { label: 'Call patrol', title: 'Call the patrol', run: callPatrol },
];
