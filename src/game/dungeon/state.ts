import * as z from 'zod/mini';
import {
  addToHistory,
  fact,
  ONLY_ADDS,
  gameTime,
  isLive,
  optionalText,
  type Entry,
  type EntryId,
  type SessionId,
} from '../core';
import { furnishingFields } from './schemas';

const lightSchema = z.object({ what: z.enum(['torch', 'lantern']), until: gameTime });

/** What the party saw in a room. `piles` are the ids of the treasure that lay in the open. */
const sightSchema = z.object({
  room: z.int(),
  aloud: optionalText,
  ...furnishingFields,
  piles: z.array(z.string()),
});
export type Sight = z.infer<typeof sightSchema>;

/** Holds all that the party has learned of a level by walking it. */
export interface Mapped {
  explored: ReadonlySet<number>;
  sights: Record<number, Sight>;
  opened: ReadonlySet<number>;
}

/** A level's `site` is the id of the entry that rolled it. A dungeon's id is its first level's site. */
export interface DungeonState {
  /** Holds every level by site, with its whole entry, so that an old level needs no loading. */
  levels: Map<EntryId, { dungeon: EntryId; depth: number; name: string; entry: Entry }>;
  light?: z.infer<typeof lightSchema>;
  /** The entries of the party's walks, by dungeon. */
  delves: Map<EntryId, EntryId[]>;
  /** The areas that the party has been in, by site. */
  explored: Map<EntryId, ReadonlySet<number>>;
  /** The area that the party was last in, by site. */
  lastAreas: Map<EntryId, number>;
  /** Holds what the party last saw in each room, by site and then by room number. */
  sights: Map<EntryId, Record<number, Sight>>;
  /** Holds the doors that the party has found or opened, by site. */
  opened: Map<EntryId, ReadonlySet<number>>;
  /** Holds each level as a session's last walk on it left it, by site and then by session. */
  mappedBySession: Map<EntryId, Record<SessionId, Mapped>>;
  /** The ids of the traps that have sprung or been made safe. */
  safe: Set<string>;
}

const site = z.string();
const indexes = z.array(z.int());

function addTo(sets: Map<string, ReadonlySet<number>>, key: string, more: number[]): void {
  sets.set(key, new Set([...(sets.get(key) ?? []), ...more]));
}

export const mappedNow = ({ explored, sights, opened }: DungeonState, site: EntryId): Mapped => ({
  explored: explored.get(site) ?? new Set(),
  sights: sights.get(site) ?? {},
  opened: opened.get(site) ?? new Set(),
});

function keepMapped(dungeon: DungeonState, site: EntryId, session: SessionId): void {
  const { mappedBySession } = dungeon;
  mappedBySession.set(site, { ...mappedBySession.get(site), [session]: mappedNow(dungeon, site) });
}

export const DUNGEON_FACTS = {
  /** The entry holds a level. With no `dungeon`, it is the first level of a new dungeon. */
  level: fact(
    { dungeon: z.optional(site), depth: z.int(), name: z.string() },
    (world, { dungeon, depth, name }, entry) => {
      if (isLive(entry))
        world.dungeon.levels.set(entry.id, { dungeon: dungeon ?? entry.id, depth, name, entry });
    },
    ONLY_ADDS,
  ),
  explored: fact(
    { site, areas: indexes, sights: z.optional(z.array(sightSchema)) },
    ({ dungeon, region }, { site, areas, sights = [] }, { id, session }) => {
      addTo(dungeon.explored, site, areas);
      for (const area of areas.slice(-1)) dungeon.lastAreas.set(site, area);
      addToHistory(dungeon.delves, dungeon.levels.get(site)?.dungeon ?? site, id);
      dungeon.sights.set(site, {
        ...dungeon.sights.get(site),
        ...Object.fromEntries(sights.map((sight) => [sight.room, sight])),
      });
      keepMapped(dungeon, site, session);
      if (!region.entered.has(site)) region.entered.add(site);
    },
  ),
  opened: fact({ site, doors: indexes }, ({ dungeon }, { site, doors }, { session }) => {
    addTo(dungeon.opened, site, doors);
    keepMapped(dungeon, site, session);
  }),
  shut: fact({ site, door: z.int() }, ({ dungeon }, { site, door }, { session }) => {
    dungeon.opened.set(site, new Set([...(dungeon.opened.get(site) ?? [])].filter((one) => one !== door)));
    keepMapped(dungeon, site, session);
  }),
  safe: fact({ trap: z.string(), isSafe: z.boolean() }, ({ dungeon: { safe } }, { trap, isSafe }) =>
    isSafe ? safe.add(trap) : safe.delete(trap),
  ),
  lit: fact({ light: z.optional(lightSchema) }, ({ dungeon }, { light }) => (dungeon.light = light)),
};
