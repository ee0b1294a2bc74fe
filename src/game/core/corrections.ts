import { factsIn, type Fact } from './facts';
import type { RolledEntity } from './rolled-entities';
import type { Entry } from './schemas';
import type { View } from './view';

/** Returns the facts that update other entries' copies of a revised entry's entities, such as piles. */
export function corrections(view: View, before: Entry, holds: RolledEntity[]): Fact[] {
  const { game } = view;
  if (game.definitionOf(before).borrowsEntities) return [];
  const ids = new Set(holds.map(({ id }) => id));
  const replaced = factsIn(before, 'corrected').filter(
    ({ holding }) => !ids.has(holding.id) && game.entityKindOf(holding).isPlayed?.(view, holding),
  );
  const copied = holds.filter((entity) => game.entityKindOf(entity).isCopied);
  return [...replaced, ...copied.map((holding): Fact => ({ is: 'corrected', holding }))];
}
