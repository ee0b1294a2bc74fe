import type { Plan } from '../../engine/dungeon';
import {
  fieldsOf,
  noteKey,
  type Entry,
  type EntryId,
  type Held,
  type Line,
  type RolledEntity,
  type View,
  type World,
} from '../core';
import { isBeaten, type Band } from '../creatures';
import type { Pile } from '../treasure';
import { furnishingFields } from './schemas';
import type { Sight } from './state';

// These functions say what each room of a key holds, and what has become of it.

export interface Contents {
  room?: Held<'room'>;
  band?: Band;
  trap?: Held<'trap'>;
  piles: Pile[];
}

const indexes = new WeakMap<RolledEntity[], Contents[]>();

/** Groups an entry's rolled entities by room. Index 0 is room 1. */
export function roomsIn({ holds }: Pick<Entry, 'holds'>): Contents[] {
  let rooms = indexes.get(holds);
  if (rooms) return rooms;
  indexes.set(holds, (rooms = []));
  for (const held of holds) {
    if (!held.room) continue;
    const contents = (rooms[held.room - 1] ??= { piles: [] });
    if (held.is === 'pile') contents.piles.push(held);
    else if (held.is === 'room') contents.room = held;
    else if (held.is === 'trap') contents.trap = held;
    else if (held.is === 'band' && !held.beyond) contents.band = held;
  }
  return rooms;
}

export const contentsOf = (entry: Pick<Entry, 'holds'>, room = 0): Contents =>
  roomsIn(entry)[room - 1] ?? { piles: [] };

/** Returns a room's monster, or undefined if none of its creatures can still act. */
export const holderOf = (world: World, { band }: Contents): Band | undefined =>
  band && !isBeaten(world, band) ? band : undefined;

export const armedTrap = (world: World, { trap }: Contents): Held<'trap'> | undefined =>
  trap && !world.dungeon.safe.has(trap.id) ? trap : undefined;

export const isCleared = (world: World, contents: Contents): boolean =>
  (contents.band !== undefined || contents.piles.length > 0) &&
  !holderOf(world, contents) &&
  contents.piles.every(({ id }) => world.treasure.taken.has(id) || world.treasure.left.has(id));

/** Tests for treasure that the party chose to leave, or saw and walked away from. */
export function isLeftBehind(
  world: World,
  site: EntryId,
  room: number,
  contents: Contents,
  isHere: boolean,
): boolean {
  const hasWalkedAway = !isHere && !holderOf(world, contents);
  const seen = (hasWalkedAway && world.dungeon.sights.get(site)?.[room]?.piles) || [];
  const { taken, left } = world.treasure;
  return contents.piles.some(({ id }) => !taken.has(id) && (left.has(id) || seen.includes(id)));
}

/** Returns the areas that the party has walked in. These alone are on the players' map. */
export const exploredAreas = (world: World, site: EntryId): ReadonlySet<number> =>
  world.dungeon.explored.get(site) ?? new Set();

/** Returns the areas that the party walked in, or whose monster it met or whose treasure it took. */
export function playedAreas(world: World, entry: Entry, { areas }: Plan): Set<number> {
  const played = new Set(exploredAreas(world, entry.id));
  areas.forEach(({ room }, area) => {
    const { band, piles } = contentsOf(entry, room);
    if ((band && world.creatures.met.has(band.id)) || piles.some(({ id }) => world.treasure.taken.has(id)))
      played.add(area);
  });
  return played;
}

/** Returns what the party sees on entering a room. Only guarded treasure lies in the open (S20). */
export function sightOf({ room, band, piles }: Contents): Sight | undefined {
  return room?.room === undefined
    ? undefined
    : { room: room.room, ...fieldsOf(furnishingFields, room), piles: band ? piles.map(({ id }) => id) : [] };
}

/** Returns the referee's note on a room and whether it is cleared, as changes to its line. */
export function roomNews(
  { world }: View,
  { path, room }: Held<'room'>,
  entry: Entry,
): Partial<Line> | undefined {
  const note = world.marks.notes.get(noteKey(entry.id, path));
  const fate = isCleared(world, contentsOf(entry, room)) ? 'cleared' : undefined;
  return note || fate ? { note, fate } : undefined;
}
