import { join } from '../../engine/dice';
import {
  canonical,
  capital,
  counted,
  heldIn,
  type Entry,
  type Held,
  type Line,
  type MoveContext,
  type RolledEntity,
  type View,
} from '../core';
import { levelIn, levelOf, type Level } from './level';
import { roomPath } from './level-text';
import { contentsOf } from './rooms';

// A move below ground keeps its own copy of the room in which it ended.

type RoomCopy = Pick<Held<'roomCopy'>, 'line' | 'contents'>;

/** Returns a room as its key has it now, or undefined for a passage. */
function copyOfRoom({ entry }: Level, room: number | undefined): RoomCopy | undefined {
  const line =
    room === undefined ? undefined : entry.display.lines.find(({ path }) => path === roomPath(room));
  const { room: held, band, trap, piles } = contentsOf(entry, room);
  return line && { line, contents: [held ?? [], band ?? [], trap ?? [], piles].flat() };
}

/** Gives a move its copy of the room. A revision keeps the copy for as long as the move ends in the same room. */
export function keepRoomCopy(context: MoveContext, now: Entry | undefined): void {
  if (!now) return;
  const [[visit], [kept]] = [heldIn(now, 'visit'), heldIn(now, 'roomCopy')];
  const origin = visit?.room ? `${visit.site} ${visit.room}` : undefined;
  if (origin === kept?.origin) return;
  const level =
    visit && (levelOf(context, visit.site) ?? levelIn(context, context.get('entries', visit.site)));
  const copy = level && copyOfRoom(level, visit?.room);
  const holds: RolledEntity[] = now.holds.filter((entity) => entity !== kept);
  if (copy && origin) holds.push({ is: 'roomCopy', id: `${now.id} room`, path: '', origin, ...copy });
  context.put('entries', { ...now, holds });
}

/** Says what a room is and what is in it, but not how many or how much, since those can be corrected. */
function identityOf({ line, contents }: RoomCopy): string {
  const isStock = ({ path }: Line): boolean =>
    ['monster', 'treasure'].some((part) => path === join(line.path, part));
  return canonical([
    contents.map(({ id }) => id),
    line.text,
    line.lines?.filter((part) => !isStock(part)).map(({ text }) => text),
  ]);
}

/**
 * Returns the room of a move below ground as the party found it, in the shape of an entry, if the key has something
 * else there now. While the room is unchanged it returns undefined, and the key's own room is the one to show.
 */
export function roomAsFound(view: View, entry: Entry): Entry | undefined {
  const [[visit], [copy]] = [heldIn(entry, 'visit'), heldIn(entry, 'roomCopy')];
  if (!visit?.room) return undefined;
  const level = levelOf(view, visit.site);
  const now = level && copyOfRoom(level, visit.room);
  const asEntry = ({ line, contents }: RoomCopy): Entry => ({
    ...entry,
    id: visit.site,
    move: '',
    facts: [],
    holds: contents,
    display: { ...entry.display, lines: [line] },
  });
  if (copy) return now && identityOf(now) === identityOf(copy) ? undefined : asEntry(copy);
  // A move of format 2 has no copy of the room, but it does have the monster that it met.
  const { met, room, title = '' } = visit;
  if (!met || now?.contents.some(({ id }) => id === met.id)) return undefined;
  const lines = [{ path: met.path, text: counted(met.hitPoints.length, met.one, met.many) }];
  return asEntry({
    line: { path: roomPath(room), label: `Room ${room}`, text: capital(title), lines },
    contents: [met],
  });
}
