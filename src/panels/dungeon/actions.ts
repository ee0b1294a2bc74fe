import type { Move } from '../../game/desk';
import { force, light, listen, nextTurn, rest, search } from '../../game/dungeon/doings';
import { restock } from '../../game/dungeon/edits';
import { addLevel } from '../../game/dungeon/extend';
import { partyBelow } from '../../game/dungeon/level';
import { takeStairs, wayOut } from '../../game/dungeon/walk';
import { ROOM_TREASURE } from '../../game/moves/dungeon';
import { roll } from '../../game/rolling';
import { getState, play, tell } from '../../screen/store';
import { numberIn } from '../numbers';
import type { Action } from '../spec';
import { LEVEL_FIELD } from './fields';
import { siteInView } from './in-view';

/** The party's level while it is below, and otherwise the one typed. */
function onLevel(move: (level: number) => Move): unknown {
  const { world } = getState();
  const level = world.levels.get(partyBelow(world)?.site ?? '')?.depth ?? numberIn(LEVEL_FIELD);
  return level && play(move(level));
}

function inView(move: (site: string) => Move): unknown {
  const site = siteInView(getState());
  return site ? play(move(site)) : tell('There is no dungeon yet. Roll one first.');
}

export const DUNGEON_ACTIONS: Action[] = [
  {
    label: 'Next turn',
    title: 'Next turn: ten minutes and a wandering monster check',
    run: () => onLevel(nextTurn),
  },
  {
    label: 'Treasure',
    title: 'One room’s treasure alone',
    run: () => onLevel((level) => roll(ROOM_TREASURE, { level })),
  },
];

/** On the bar while the party is below. */
export const DELVE_ACTIONS: Action[] = [
  { label: 'Rest', title: 'Rest for a turn', run: () => play(rest) },
  { label: 'Way out', title: 'Way out: walk back to the entrance, and leave', run: () => play(wayOut) },
];

export const OTHER_ACTIONS: Action[] = [
  ...DELVE_ACTIONS,
  { label: 'Search', title: 'Search for secret doors', keys: ['S'], run: () => play(search) },
  { label: 'Listen', title: 'Listen at the doors', run: () => play(listen) },
  { label: 'Force', title: 'Force a door', run: () => play(force()) },
  { label: 'Stairs down', title: 'Take the stairs down', run: () => play(takeStairs('down')) },
  { label: 'Stairs up', title: 'Take the stairs up', run: () => play(takeStairs('up')) },
  { label: 'Torch', title: 'Light a torch', run: () => play(light('torch')) },
  { label: 'Lantern', title: 'Light a lantern', run: () => play(light('lantern')) },
  { label: 'Add level', title: 'Add a level to this dungeon', run: () => inView(addLevel) },
  { label: 'Restock', title: 'Restock the emptied rooms of this level', run: () => inView(restock) },
];
