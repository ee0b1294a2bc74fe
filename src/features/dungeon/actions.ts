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

const playing = (move: Move) => (store: Store) => store.play(move);

/** Holds the actions that the finder always lists. A room and the tab's bar offer those that fit. */
export const DUNGEON_ACTIONS = {
  nextTurn: {
    label: 'Next turn',
    title: 'Next turn: ten minutes and a wandering monster check',
    run: (store) => onLevel(store, nextTurn),
  },
  treasure: {
    label: 'Roll one room’s treasure',
    run: (store) => onLevel(store, (level) => roll(ROOM_TREASURE, { level })),
  },
  rest: { label: 'Rest', title: 'Rest for a turn', run: playing(rest) },
  wayOut: { label: 'Way out', title: 'Way out: walk back to the entrance, and leave', run: playing(wayOut) },
  search: { label: 'Search', title: 'Search for secret doors', keys: ['S'], run: playing(search) },
  listen: { label: 'Listen', title: 'Listen at the doors', run: playing(listen) },
  force: { label: 'Force', title: 'Force a door', run: playing(force()) },
  down: { label: 'Stairs down', title: 'Take the stairs down', run: playing(takeStairs('down')) },
  up: { label: 'Stairs up', title: 'Take the stairs up', run: playing(takeStairs('up')) },
  torch: { label: 'Light a torch', run: playing(light('torch')) },
  lantern: { label: 'Light a lantern', run: playing(light('lantern')) },
  addLevel: {
    label: 'Add a level',
    title: 'Add a level to this dungeon',
    run: (store) => inView(store, addLevel),
  },
  restock: {
    label: 'Restock',
    title: 'Restock the emptied rooms of this level',
    run: (store) => inView(store, restock),
  },
} satisfies Record<string, Action>;
