import { isWithin } from '../engine/dice';
import { firstId, type RolledEntity, type Unnamed } from './holdings';

// A reroll or another row makes a new thing. Typing a number is a correction, and the id stays.

/** What it is, apart from how much of it there is. A band's origin already names its row. */
function sortOf(entity: Unnamed): string {
  if (entity.is === 'building' || entity.is === 'trap') return entity.what;
  if (entity.is === 'person') return entity.people;
  if (entity.is !== 'pile') return '';
  return entity.goods.value > 0 ? entity.goods.what : entity.goods.name;
}

/** Any throw within a pile is part of it. A band outlasts its hit points, and a map what it leads to. */
const isRerolled = (entity: Unnamed, path: string): boolean =>
  isWithin(entity.origin, path) ||
  (entity.is === 'pile' && entity.goods.what !== 'map' && isWithin(path, entity.origin));

const placeOf = (entity: Unnamed): string => `${entity.is} ${entity.origin} ${sortOf(entity)}`;

export const named = (entry: string, holds: Unnamed[]): RolledEntity[] =>
  holds.map((entity) => ({ ...entity, id: entity.id ?? firstId(entry, entity) }));

/** Names the holdings of an entry's next version. `fresh` is an id that no earlier version has used. */
export function renamed(
  before: RolledEntity[],
  holds: Unnamed[],
  rerolled: string[],
  fresh: string,
): RolledEntity[] {
  const kept = before.filter((entity) => !rerolled.some((path) => isRerolled(entity, path)));
  const ids = new Map(kept.map((entity) => [placeOf(entity), entity.id]));
  return holds.map((entity) => ({ ...entity, id: ids.get(placeOf(entity)) ?? firstId(fresh, entity) }));
}
