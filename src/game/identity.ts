import { isWithin } from '../engine/dice';
import { firstId, type Holding, type Unnamed } from './holdings';

// A reroll or another row makes a new thing. Typing a number is a correction, and the id stays.

/** What it is, apart from how much of it there is. A band's origin already names its row. */
function sortOf(holding: Unnamed): string {
  if (holding.is === 'building' || holding.is === 'trap') return holding.what;
  if (holding.is === 'person') return holding.people;
  if (holding.is !== 'pile') return '';
  return holding.goods.value > 0 ? holding.goods.what : holding.goods.name;
}

/** Any throw within a pile is part of it. A band outlasts its hit points, and a map what it leads to. */
const isRerolled = (holding: Unnamed, path: string): boolean =>
  isWithin(holding.origin, path) ||
  (holding.is === 'pile' && holding.goods.what !== 'map' && isWithin(path, holding.origin));

const placeOf = (holding: Unnamed): string => `${holding.is} ${holding.origin} ${sortOf(holding)}`;

export const named = (entry: string, holds: Unnamed[]): Holding[] =>
  holds.map((holding) => ({ ...holding, id: holding.id ?? firstId(entry, holding) }));

/** Names the holdings of an entry's next version. `fresh` is an id that no earlier version has used. */
export function renamed(before: Holding[], holds: Unnamed[], rerolled: string[], fresh: string): Holding[] {
  const kept = before.filter((holding) => !rerolled.some((path) => isRerolled(holding, path)));
  const ids = new Map(kept.map((holding) => [placeOf(holding), holding.id]));
  return holds.map((holding) => ({ ...holding, id: ids.get(placeOf(holding)) ?? firstId(fresh, holding) }));
}
