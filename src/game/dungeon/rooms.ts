import type { Plan } from '../../engine/dungeon';
import { creaturesOf } from '../creatures';
import type { Band, Held, Pile, RolledEntity } from '../holdings';
import type { Entry } from '../records/schemas';
import type { World } from '../world';

// What each room of a key holds, and what has become of it.

export interface Contents {
  room?: Held<'room'>;
  band?: Band;
  trap?: Held<'trap'>;
  piles: Pile[];
}

const indexes = new WeakMap<RolledEntity[], Contents[]>();

/** `[0]` is room 1. */
export function roomsIn({ holds }: Entry): Contents[] {
  let rooms = indexes.get(holds);
  if (rooms) return rooms;
  indexes.set(holds, (rooms = []));
  for (const held of holds) {
    if (!held.room || held.is === 'visit') continue;
    const contents = (rooms[held.room - 1] ??= { piles: [] });
    if (held.is === 'pile') contents.piles.push(held);
    else if (held.is === 'room') contents.room = held;
    else if (held.is === 'trap') contents.trap = held;
    else if (held.is === 'band' && !held.beyond) contents.band = held;
  }
  return rooms;
}

export const contentsOf = (entry: Entry, room = 0): Contents => roomsIn(entry)[room - 1] ?? { piles: [] };

export const isBeaten = (world: World, band: Band): boolean =>
  creaturesOf(world, band).every(({ condition }) => condition);

/** Its monster, while any of them can still fight. */
export const holderOf = (world: World, { band }: Contents): Band | undefined =>
  band && !isBeaten(world, band) ? band : undefined;

export const armedTrap = (world: World, { trap }: Contents): Held<'trap'> | undefined =>
  trap && !world.safe.has(trap.id) ? trap : undefined;

export const isCleared = (world: World, contents: Contents): boolean =>
  (contents.band !== undefined || contents.piles.length > 0) &&
  !holderOf(world, contents) &&
  contents.piles.every(({ id }) => world.taken.has(id) || world.left.has(id));

/** Treasure that the party has passed over, or walked away from. What has been put there since is neither. */
export function isLeftBehind(
  world: World,
  entry: Entry,
  contents: Contents,
  area: number,
  isVisited: boolean,
): boolean {
  const isSeen = isVisited && !holderOf(world, contents) && !world.restocked.get(entry.id)?.has(area);
  return contents.piles.some(({ id }) => !world.taken.has(id) && (isSeen || world.left.has(id)));
}

/** Where the party has walked, and where it met or took something before the key had a map. */
export function visitedAreas(world: World, entry: Entry, { areas }: Plan): Set<number> {
  const visited = new Set(world.explored.get(entry.id));
  areas.forEach(({ room }, area) => {
    const { band, piles } = contentsOf(entry, room);
    if ((band && world.met.has(band.id)) || piles.some(({ id }) => world.taken.has(id))) visited.add(area);
  });
  return visited;
}
