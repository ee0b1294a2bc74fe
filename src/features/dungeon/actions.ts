import { roll, type Move } from '../../game/core';
import {
  addLevel,
  force,
  light,
  listen,
  nextTurn,
  rest,
  restock,
  ROOM_TREASURE,
  search,
  takeStairs,
  wayOut,
} from '../../game/dungeon';
import { partyBelow } from '../../game/party';
import type { Store } from '../../store/store';
import { numberIn, type Action } from '../frame';
import { LEVEL_FIELD } from './fields';
import { siteInView } from './in-view';

/** Plays a move on the party's level if it is in a dungeon, or else on the level typed in the panel. */
function onLevel(store: Store, move: (level: number) => Move): unknown {
  const { world } = store.getState();
  const level =
    world.dungeon.levels.get(partyBelow(world)?.site ?? '')?.depth ?? numberIn(store, LEVEL_FIELD);
  return level && store.play(move(level));
}

function inView(store: Store, move: (site: string) => Move): unknown {
  const site = siteInView(store);
  return site ? store.play(move(site)) : store.tell('There is no dungeon yet. Roll one first.');
}

export const DUNGEON_ACTIONS: Action[] = [
  {
    label: 'Next turn',
    title: 'Next turn: ten minutes and a wandering monster check',
    run: (store) => onLevel(store, nextTurn),
  },
  {
    label: 'Treasure',
    title: 'One room’s treasure alone',
    run: (store) => onLevel(store, (level) => roll(ROOM_TREASURE, { level })),
  },
];

/** These actions appear on the stage's bar while the party is in a dungeon. */
export const DELVE_ACTIONS: Action[] = [
  { label: 'Rest', title: 'Rest for a turn', run: (store) => store.play(rest) },
  {
    label: 'Way out',
    title: 'Way out: walk back to the entrance, and leave',
    run: (store) => store.play(wayOut),
  },
];

export const OTHER_ACTIONS: Action[] = [
  ...DELVE_ACTIONS,
  { label: 'Search', title: 'Search for secret doors', keys: ['S'], run: (store) => store.play(search) },
  { label: 'Listen', title: 'Listen at the doors', run: (store) => store.play(listen) },
  { label: 'Force', title: 'Force a door', run: (store) => store.play(force()) },
  { label: 'Stairs down', title: 'Take the stairs down', run: (store) => store.play(takeStairs('down')) },
  { label: 'Stairs up', title: 'Take the stairs up', run: (store) => store.play(takeStairs('up')) },
  { label: 'Torch', title: 'Light a torch', run: (store) => store.play(light('torch')) },
  { label: 'Lantern', title: 'Light a lantern', run: (store) => store.play(light('lantern')) },
  { label: 'Add level', title: 'Add a level to this dungeon', run: (store) => inView(store, addLevel) },
  {
    label: 'Restock',
    title: 'Restock the emptied rooms of this level',
    run: (store) => inView(store, restock),
  },
];
