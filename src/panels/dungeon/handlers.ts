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

export const HANDLERS = {
  nextTurn: () => onLevel(nextTurn),
  treasure: () => onLevel((level) => roll(ROOM_TREASURE, { level })),
  rest: () => play(rest),
  wayOut: () => play(wayOut),
  search: () => play(search),
  listen: () => play(listen),
  force: () => play(force()),
  stairsDown: () => play(takeStairs('down')),
  stairsUp: () => play(takeStairs('up')),
  torch: () => play(light('torch')),
  lantern: () => play(light('lantern')),
  addLevel: () => inView(addLevel),
  restock: () => inView(restock),
} satisfies Record<string, () => unknown>;
