import { areaOfRoom, type Plan } from '../../engine/dungeon';
import {
  fieldsOf,
  firstId,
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
import { partyBelow } from '../party';
import { isFollowed, type Pile } from '../treasure';
import type { Level } from './level';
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

/**
 * Tests for a pile that the party chose to leave, or saw and walked away from. What it never saw is only
 * unfound.
 */
export function isLeftBehind(world: World, { site, entry, plan }: Level, pile: Pile): boolean {
  const { id, room = 0 } = pile;
  if (world.treasure.left.has(id)) return true;
  if (world.treasure.taken.has(id) || isFollowed(world, pile)) return false;
  const [contents, area, below] = [contentsOf(entry, room), areaOfRoom(plan, room), partyBelow(world)];
  const isHere = below?.site === site && below.area === area;
  if (isHere || holderOf(world, contents) || !exploredAreas(world, site).has(area)) return false;
  // A walk of format 2 has no sight. It saw what a monster guarded, unless that has been rerolled since.
  return (
    world.dungeon.sights.get(site)?.[room]?.piles.includes(id) ??
    (!!contents.band && id === firstId(site, pile))
  );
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
    : {
        room: room.room,
        aloud: room.aloud,
        ...fieldsOf(furnishingFields, room),
        piles: band ? piles.map(({ id }) => id) : [],
      };
}

/** Returns the referee's note on a room and whether it is cleared, as changes to its line. */
export function roomLineUpdate(
  { world }: View,
  { path, room }: Held<'room'>,
  entry: Entry,
): Partial<Line> | undefined {
  const note = world.marks.notes.get(noteKey(entry.id, path));
  const fate = isCleared(world, contentsOf(entry, room)) ? 'cleared' : undefined;
  return note || fate ? { note, fate } : undefined;
}
