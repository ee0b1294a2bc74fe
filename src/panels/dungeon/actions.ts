import type { Action } from '../spec';

type Handlers = typeof import('./handlers');

/** What they do loads with the stage. */
const action = (name: keyof Handlers['HANDLERS'], label: string, title: string, keys?: string[]): Action => ({
  label,
  title,
  keys,
  run: () => import('./handlers').then(({ HANDLERS }) => HANDLERS[name]()),
});

export const DUNGEON_ACTIONS: Action[] = [
  action('nextTurn', 'Next turn', 'Next turn: ten minutes and a wandering monster check'),
  action('treasure', 'Treasure', 'One room’s treasure alone'),
];

/** On the bar while the party is below. */
export const DELVE_ACTIONS: Action[] = [
  action('rest', 'Rest', 'Rest for a turn'),
  action('wayOut', 'Way out', 'Way out: walk back to the entrance, and leave'),
];

export const OTHER_ACTIONS: Action[] = [
  ...DELVE_ACTIONS,
  action('search', 'Search', 'Search for secret doors', ['S']),
  action('listen', 'Listen', 'Listen at the doors'),
  action('force', 'Force', 'Force a door'),
  action('stairsDown', 'Stairs down', 'Take the stairs down'),
  action('stairsUp', 'Stairs up', 'Take the stairs up'),
  action('torch', 'Torch', 'Light a torch'),
  action('lantern', 'Lantern', 'Light a lantern'),
  action('addLevel', 'Add level', 'Add a level to this dungeon'),
  action('restock', 'Restock', 'Restock the emptied rooms of this level'),
];
