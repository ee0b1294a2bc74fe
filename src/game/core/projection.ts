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
  /** Holds the world as it was before each of the last few moves, so that Undo need not replay all of `recent`. */
  earlier: EarlierWorld[];
}

interface EarlierWorld {
  /** This is how many of the `recent` entries had been replayed. */
  length: number;
  world: World;
}

const MOST_EARLIER_WORLDS = 5;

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
  return { horizon, base, recent, world: replay(game, base, recent), earlier: [] };
}

/**
 * Puts `entries` in place of those that have these ids. It replays from the latest world that came before the first
 * change, which for a new entry is the current one.
 */
export function withEntries(
  game: Game,
  projection: WorldProjection,
  ids: Set<string>,
  entries: Entry[],
): WorldProjection {
  const { horizon, base, recent: before, world } = projection;
  const recent = [...before.filter(({ id }) => !ids.has(id)), ...entries].sort(byAge);
  const firstChange = before.findIndex((entry, index) => entry !== recent[index]);
  const earlier = [...projection.earlier, { length: before.length, world }]
    .filter(({ length }) => firstChange < 0 || length <= firstChange)
    .slice(-MOST_EARLIER_WORLDS);
  const from = earlier.at(-1) ?? { length: 0, world: base };
  return { horizon, base, recent, earlier, world: replay(game, from.world, recent.slice(from.length)) };
}
