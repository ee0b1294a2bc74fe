import type { Desk, Move } from '../desk';
import type { Holding } from '../holdings';
import type { Extras } from '../rolling';
import { followUpKey, type FollowUp } from '../world';

export function holdingOf(desk: Desk, entry: string, id: string): Holding {
  const holding = desk.entry(entry).holds.find((held) => held.id === id);
  if (!holding) throw new Error('That has been rerolled since, and is no longer there.');
  return holding;
}

/** A roll that grows out of something rolled earlier. It is made once; after that, its entry opens. */
export const followUp =
  (
    kind: FollowUp,
    entry: string,
    id: string,
    make: (desk: Desk, holding: Holding, extras: Extras) => void,
  ): Move =>
  (desk) => {
    const first = desk.world.followUps.get(followUpKey(kind, id));
    if (first) return desk.show(first.entry);
    const holding = holdingOf(desk, entry, id);
    make(desk, holding, {
      id: desk.onceId(kind, id),
      from: { entry, path: holding.path },
      facts: [{ is: 'followed', kind, holding: id }],
    });
  };
