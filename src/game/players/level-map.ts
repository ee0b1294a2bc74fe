import { seenPlan, type Plan } from '../../engine/dungeon';
import { fieldsOf, type EntryId, type View } from '../core';
import { contentsOf, exploredAreas, furnishingFields, levelOf, type Sight } from '../dungeon';
import { partyBelow } from '../party';

/** A level as the players know it. It holds nothing else, not even the dungeon's name or its depth. */
export interface SeenLevel {
  plan: Plan;
  rooms: (Pick<Sight, keyof typeof furnishingFields> | undefined)[];
  party?: number;
}

/**
 * Returns the players' map of a level, or undefined until they have walked on it. A referee's own picture
 * cannot be shown in part, so it also gives undefined.
 */
export function seenLevel(view: View, site: EntryId): SeenLevel | undefined {
  const { world } = view;
  const [level, explored, below] = [levelOf(view, site), exploredAreas(world, site), partyBelow(world)];
  if (!level || level.picture || explored.size === 0) return undefined;
  const rooms: SeenLevel['rooms'] = [];
  for (const area of explored) {
    const { room } = level.plan.areas[area] ?? {};
    // A room is drawn as they last saw it. Walks of format 2 did not record that.
    const seen = room && (world.dungeon.sights.get(site)?.[room] ?? contentsOf(level.entry, room).room);
    if (room && seen) rooms[room - 1] = fieldsOf(furnishingFields, seen);
  }
  const party = below?.site === site ? [...explored].filter((area) => area < below.area).length : undefined;
  return { plan: seenPlan(level.plan, explored, world.dungeon.opened.get(site) ?? []), rooms, party };
}
