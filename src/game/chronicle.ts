import { FACTS, kindOf } from './facts';
import { byAge, isInForce, type Entry } from './records/schemas';
import { newWorld, type World } from './world';

const copyOf = (value: unknown): unknown =>
  value instanceof Map ? new Map(value) : value instanceof Set ? new Set(value) : value;

/** The world after these entries, which are oldest first. Only the fields that their facts touch are copied. */
export function replay(before: World, entries: readonly Entry[]): World {
  const touched: Record<string, unknown> = {};
  const draft = new Proxy(touched, {
    get: (_, field: keyof World) =>
      field in touched ? touched[field] : (touched[field] = copyOf(before[field])),
  }) as unknown as World;
  for (const entry of entries) {
    for (const fact of entry.facts) {
      const kind = kindOf(fact);
      if (isInForce(entry) || kind.lasts) kind.apply(draft, fact, entry);
    }
  }
  return Object.keys(touched).length > 0 ? { ...before, ...touched } : before;
}

/** The world as it stood at `horizon`. It saves reading older entries, and can always be thrown away. */
export interface Checkpoint {
  horizon: number;
  base: World;
}

/** A stored checkpoint is good only for the code that made it. */
export const WORLD_SHAPE = [...Object.keys(newWorld(1)), ...Object.keys(FACTS)].join();

export interface WorldProjection extends Checkpoint {
  /** The entries created from the horizon on, oldest first. */
  recent: Entry[];
  world: World;
}

/** `entries` are all those since the checkpoint, which moves up to `horizon`. */
export function projectionOf(from: Checkpoint, entries: Entry[], horizon: number): WorldProjection {
  horizon = Math.max(horizon, from.horizon);
  const sorted = entries.toSorted(byAge);
  const recent = sorted.filter(({ created }) => created >= horizon);
  const base = replay(from.base, sorted.slice(0, sorted.length - recent.length));
  return { horizon, base, recent, world: replay(base, recent) };
}

/** New entries add to the world. Any other change works it out again from the checkpoint. */
export function withEntries(
  projection: WorldProjection,
  ids: Set<string>,
  entries: Entry[],
): WorldProjection {
  const kept = projection.recent.filter(({ id }) => !ids.has(id));
  const [added, last] = [entries.toSorted(byAge), kept.at(-1)];
  const isAppended =
    kept.length === projection.recent.length && (!last || !added[0] || byAge(last, added[0]) < 0);
  return isAppended
    ? { ...projection, recent: kept.concat(added), world: replay(projection.world, added) }
    : projectionOf(projection, kept.concat(added), projection.horizon);
}
