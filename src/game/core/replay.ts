import { enableMapSet, Immer } from 'immer';
import type { World } from './extensions';
import { factsIn } from './facts';
import type { Game } from './game';
import { isInForce, isLive, type Entry } from './schemas';

enableMapSet();

/** Nothing is frozen, because freezing would walk every entry that the world refers to. */
const immer = new Immer({ autoFreeze: false });

function keepPlayable({ playable }: World, entry: Entry): void {
  const { id, from, holds, hidden, display } = entry;
  const [summary, follows] = [display.brief ?? display.headline, factsIn(entry, 'followed')];
  playable.entries.set(id, { id, from, holds, hidden, place: display.place, summary, follows });
}

function applyEntry(game: Game, world: World, entry: Entry): void {
  if (entry.display.players?.starts === 'unseen' && isInForce(entry)) world.marks.seen.set(entry.id, false);
  for (const fact of entry.facts) {
    if (!isInForce(entry) && !game.factKindOf(fact).outlivesEntry) continue;
    for (const reduce of game.reducersOf(fact)) reduce(world, fact, entry);
  }
  if (isLive(entry) && game.features.some(({ isPlayable }) => isPlayable?.(entry)))
    keepPlayable(world, entry);
}

/** Returns the world after these entries, which are oldest first. `before` is left as it is. */
export function replay(game: Game, before: World, entries: readonly Entry[]): World {
  return immer.produce(before, (draft) => {
    for (const entry of entries) applyEntry(game, draft as World, entry);
  });
}
