import { doingPath, type RoomMonster } from '../../engine/dungeon';
import { heldIn, type Entry, type Line, type World } from '../core';
import { isBeaten, survivorCount, type Band } from '../creatures';

/** Returns the line that says what a room's monster is doing, if it was rolled with one. */
export const doingLines = ({ doing, path }: RoomMonster): Line[] =>
  doing ? [{ path: doingPath(path), label: 'Doing', text: doing, rulings: ['S167'] }] : [];

/** A line that was written for several creatures no longer fits the last of them. */
const hasStopped = (world: World, band: Band): boolean =>
  isBeaten(world, band) || (band.hitPoints.length > 1 && survivorCount(world, band) === 1);

/** Takes out of a key's rooms the “Doing” lines of monsters that are beaten or gone. */
export function withoutStoppedDoings(world: World, entry: Entry, rooms: Line[]): Line[] {
  const stopped = heldIn(entry, 'band').filter((band) => band.doing && hasStopped(world, band));
  if (stopped.length === 0) return rooms;
  const paths = new Set(stopped.map(({ origin }) => doingPath(origin)));
  return rooms.map((room) => ({ ...room, lines: room.lines?.filter(({ path }) => !paths.has(path)) }));
}
