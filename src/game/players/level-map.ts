import { seenPlan, type Plan } from '../../engine/dungeon';
import { fieldsOf, type EntryId, type SessionId, type View } from '../core';
import { contentsOf, furnishingFields, levelOf, mappedNow, type Sight } from '../dungeon';
import { partyBelow } from '../party';

/** A level as the players know it. It holds nothing else, not even the dungeon's name or its depth. */
export interface SeenLevel {
  plan: Plan;
  rooms: (Pick<Sight, keyof typeof furnishingFields> | undefined)[];
  party?: number;
}

/**
 * Returns the players' map of a level, or undefined until they have walked on it. A referee's own picture
 * cannot be shown in part, so it also gives undefined. Given a `session`, it returns the map as that
 * session left it, with no mark for the party.
 */
export function seenLevel(view: View, site: EntryId, session?: SessionId): SeenLevel | undefined {
  const { world } = view;
  const kept = session && world.dungeon.mappedBySession.get(site)?.[session];
  const { explored, sights, opened } = kept || mappedNow(world.dungeon, site);
  const [level, below] = [levelOf(view, site), session ? undefined : partyBelow(world)];
  if (!level || level.picture || explored.size === 0) return undefined;
  const rooms: SeenLevel['rooms'] = [];
  for (const area of explored) {
    const { room } = level.plan.areas[area] ?? {};
    // A room is drawn as they last saw it. Walks of format 2 did not record that.
    const seen = room && (sights[room] ?? contentsOf(level.entry, room).room);
    if (room && seen) rooms[room - 1] = fieldsOf(furnishingFields, seen);
  }
  const party = below?.site === site ? [...explored].filter((area) => area < below.area).length : undefined;
  return { plan: seenPlan(level.plan, explored, opened), rooms, party };
}
