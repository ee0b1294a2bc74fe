import { factsIn, type Fact } from './facts';
import type { RolledEntity } from './holdings';
import { definitionOf } from './moves';
import type { Entry } from './records/schemas';
import type { World } from './world';

/** Facts that keep copies of a changed entry's piles and bands true, such as a find's. */
export function corrections(world: World, before: Entry, holds: RolledEntity[]): Fact[] {
  if (definitionOf(before).borrows) return [];
  const ids = new Set(holds.map(({ id }) => id));
  const gone = factsIn(before, 'corrected').filter(
    ({ holding: { id } }) => !ids.has(id) && (world.taken.has(id) || world.met.has(id)),
  );
  const now = holds.flatMap((entity): Fact[] =>
    entity.is === 'pile' || entity.is === 'band' ? [{ is: 'corrected', holding: entity }] : [],
  );
  return [...gone, ...now];
}
