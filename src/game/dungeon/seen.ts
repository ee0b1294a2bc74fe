import { seenPlan, type Plan } from '../../engine/dungeon';
import type { Held } from '../holdings';
import type { World } from '../world';
import type { Level } from './level';
import { roomsIn, visitedAreas } from './rooms';

/** A level as the players know it. It holds nothing else, not even the dungeon's name or its depth. */
export interface SeenLevel {
  plan: Plan;
  rooms: (Pick<Held<'room'>, 'furniture' | 'lone' | 'flooded'> | undefined)[];
  party?: number;
}

/** Nothing until they have been there. A referee's picture cannot be shown in part, so it is never theirs. */
export function seenLevel(world: World, { entry, site, plan, picture }: Level): SeenLevel | undefined {
  const visited = visitedAreas(world, entry, plan);
  if (picture || visited.size === 0) return undefined;
  const rooms: SeenLevel['rooms'] = [];
  for (const area of visited) {
    const { room } = plan.areas[area] ?? {};
    const { furniture, lone, flooded } = roomsIn(entry)[(room ?? 0) - 1]?.room ?? {};
    if (room) rooms[room - 1] = { furniture, lone, flooded };
  }
  const { below } = world;
  const party = below?.site === site ? [...visited].filter((area) => area < below.area).length : undefined;
  return { plan: seenPlan(plan, visited, world.opened.get(site) ?? []), rooms, party };
}
