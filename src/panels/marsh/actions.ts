import { isTrek } from '../../game/marsh/standing';
import { MARCH } from '../../game/moves/marsh';
import { roll } from '../../game/rolling';
import { openDialog } from '../../screen/dialogs';
import { getState, play } from '../../screen/store';
import { withTools } from '../../screen/tools';
import type { Action } from '../spec';

/** A campaign that has a map or food has fetched its tools already. */
export const marchFor = (until: 'period' | 'day'): Promise<void> =>
  isTrek(getState()) ? withTools(({ march }) => play(march(until))) : play(roll(MARCH, { until }));

export const REST_OF_DAY: Action = {
  label: 'Rest of the day',
  title: 'Travel for the rest of the day, until 6 am or an encounter',
  run: () => marchFor('day'),
};

export const MARSH_ACTIONS: Action[] = [
  REST_OF_DAY,
  { label: 'Journey', title: 'Lay out a journey', run: () => openDialog({ name: 'journey' }) },
];

/** What they do loads with the map. */
const planning = (): Promise<typeof import('../../screen/marsh/plan')> => import('../../screen/marsh/plan');

export const TRAVEL_ON: Action = {
  label: 'Travel on',
  title: 'Travel on along the route',
  run: async () => (await planning()).travel(),
};

export const HOME: Action = {
  label: 'Home',
  title: 'Home: travel to the city by the quickest way',
  run: async () => (await planning()).travelHome(),
};
