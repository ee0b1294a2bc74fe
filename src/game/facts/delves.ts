import * as z from 'zod/mini';
import { belowSchema, lightSchema } from '../world';
import { addToHistory, fact } from './fact';

const site = z.string();
const indexes = z.array(z.int());

const addTo = (sets: Map<string, ReadonlySet<number>>, key: string, more: number[]): unknown =>
  sets.set(key, new Set([...(sets.get(key) ?? []), ...more]));

/** Dungeons, and what the party has done in them. */
export const DELVES = {
  /** Its entry holds a level. With no `dungeon`, it is a dungeon's first. */
  level: fact(
    { dungeon: z.optional(site), depth: z.int(), name: z.string() },
    ({ levels }, { dungeon, depth, name }, { id, deleted }) =>
      deleted || levels.set(id, { dungeon: dungeon ?? id, depth, name }),
  ),
  below: fact({ below: z.optional(belowSchema) }, (world, { below }) => (world.below = below), {
    blocksRevision: true,
  }),
  explored: fact(
    { site, areas: indexes },
    ({ explored, restocked, delves, levels }, { site, areas }, { id }) => {
      addTo(explored, site, areas);
      addToHistory(delves, levels.get(site)?.dungeon ?? site, id);
      const fresh = restocked.get(site);
      if (fresh) restocked.set(site, new Set([...fresh].filter((area) => !areas.includes(area))));
    },
  ),
  restocked: fact({ site, areas: indexes }, ({ restocked }, { site, areas }) =>
    addTo(restocked, site, areas),
  ),
  opened: fact({ site, doors: indexes }, ({ opened }, { site, doors }) => addTo(opened, site, doors)),
  safe: fact({ trap: z.string(), isSafe: z.boolean() }, ({ safe }, { trap, isSafe }) =>
    isSafe ? safe.add(trap) : safe.delete(trap),
  ),
  lit: fact({ light: z.optional(lightSchema) }, (world, { light }) => (world.light = light)),
};
