import { march } from '../../game/marsh/marching';
import { openDialog } from '../../screen/dialogs';
import { travel, travelHome } from '../../screen/marsh/plan';
import { play } from '../../screen/store';
import type { Action } from '../spec';

export const REST_OF_DAY: Action = {
  label: 'Rest of the day',
  title: 'Travel for the rest of the day, until 6 am or an encounter',
  run: () => play(march('day')),
};

export const MARSH_ACTIONS: Action[] = [
  REST_OF_DAY,
  { label: 'Journey', title: 'Lay out a journey', run: () => openDialog({ name: 'journey' }) },
];

export const TRAVEL_ON: Action = {
  label: 'Travel on',
  title: 'Travel on along the route',
  run: travel,
};

export const HOME: Action = {
  label: 'Home',
  title: 'Home: travel to the city by the quickest way',
  run: travelHome,
};
