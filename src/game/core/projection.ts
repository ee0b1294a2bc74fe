import type { World } from './extensions';
import type { Game } from './game';
import { replay } from './replay';
import { byAge, type Entry } from './schemas';

/** Caches the world as it was at `horizon`. It saves reading older entries, and can be discarded. */
export interface Checkpoint {
  horizon: number;
  base: World;
}

export interface WorldProjection extends Checkpoint {
  /** These are the entries created at or after the horizon, oldest first. */
  recent: Entry[];
  world: World;
}

/** Replays `entries`, which are all those since the checkpoint, and advances it to `horizon`. */
export function projectionOf(
  game: Game,
  from: Checkpoint,
  entries: Entry[],
  horizon: number,
): WorldProjection {
  horizon = Math.max(horizon, from.horizon);
  const sorted = entries.toSorted(byAge);
  const recent = sorted.filter(({ created }) => created >= horizon);
  const base = replay(game, from.base, sorted.slice(0, sorted.length - recent.length));
  return { horizon, base, recent, world: replay(game, base, recent) };
}

/** Applies appended entries to the current world. Any other change replays from the checkpoint. */
export function withEntries(
  game: Game,
  projection: WorldProjection,
  ids: Set<string>,
  entries: Entry[],
): WorldProjection {
  const kept = projection.recent.filter(({ id }) => !ids.has(id));
  const [added, last] = [entries.toSorted(byAge), kept.at(-1)];
  const isAppended =
    kept.length === projection.recent.length && (!last || !added[0] || byAge(last, added[0]) < 0);
  return isAppended
    ? { ...projection, recent: kept.concat(added), world: replay(game, projection.world, added) }
    : projectionOf(game, projection, kept.concat(added), projection.horizon);
}
