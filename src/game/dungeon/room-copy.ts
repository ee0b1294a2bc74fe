import { join } from '../../engine/dice';
import {
  capital,
  counted,
  heldIn,
  idFrom,
  type Display,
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

type RoomCopy = Pick<Held<'roomCopy'>, 'line' | 'contents' | 'fingerprint'>;

/** Returns a room as its key has it now, with the referee's own words for it. */
function copyOfRoom(view: View, { entry }: Level, room: number): RoomCopy | undefined {
  const lineIn = ({ lines }: Display): Line | undefined => lines.find(({ path }) => path === roomPath(room));
  const rolled = lineIn(entry.display);
  if (!rolled) return undefined;
  const { room: held, band, trap, piles } = contentsOf(entry, room);
  const contents = [held ?? [], band ?? [], trap ?? [], piles].flat();
  // How many and how much can be corrected without making it another room, so those lines are left out.
  const isStock = ({ path }: Line): boolean =>
    ['monster', 'treasure'].some((part) => path === join(rolled.path, part));
  const words = [rolled, ...(rolled.lines ?? []).filter((part) => !isStock(part))].map(({ text }) => text);
  const edited = view.game.definitionOf(entry).currentDisplay?.(entry, view) ?? entry.display;
  return {
    line: lineIn(edited) ?? rolled,
    contents,
    fingerprint: idFrom(
      contents.map(({ id }) => id),
      words,
    ),
  };
}

/** Stores a copy of the room in a move's entry. A revision keeps it if the move ends in the same room. */
export function keepRoomCopy(context: MoveContext, now: Entry | undefined): void {
  if (!now) return;
  const [[visit], [kept]] = [heldIn(now, 'visit'), heldIn(now, 'roomCopy')];
  const origin = visit?.room ? `${visit.site} ${visit.room}` : undefined;
  if (origin === kept?.origin) return;
  const level =
    visit && (levelOf(context, visit.site) ?? levelIn(context, context.get('entries', visit.site)));
  const copy = level && copyOfRoom(context, level, visit?.room ?? 0);
  const holds: RolledEntity[] = now.holds.filter((entity) => entity !== kept);
  if (copy && origin) holds.push({ is: 'roomCopy', id: `${now.id} room`, path: '', origin, ...copy });
  context.put('entries', { ...now, holds });
}

/**
 * Returns the room as a dungeon move found it, in the shape of an entry, if the key has changed since.
 * Returns undefined while the room is unchanged, and the key's own room is then the one to show.
 */
export function roomAsFound(view: View, entry: Entry): Entry | undefined {
  const [[visit], [copy]] = [heldIn(entry, 'visit'), heldIn(entry, 'roomCopy')];
  if (!visit?.room) return undefined;
  const level = levelOf(view, visit.site);
  const now = level && copyOfRoom(view, level, visit.room);
  const asEntry = ({ line, contents }: Omit<RoomCopy, 'fingerprint'>): Entry => ({
    ...entry,
    id: visit.site,
    move: '',
    facts: [],
    holds: contents,
    display: { ...entry.display, lines: [line] },
  });
  if (copy) return now?.fingerprint === copy.fingerprint ? undefined : asEntry(copy);
  // A move of format 2 has no copy of the room, but it does have the monster that it met.
  const { met, room, title = '' } = visit;
  if (!met || now?.contents.some(({ id }) => id === met.id)) return undefined;
  const lines = [{ path: met.path, text: counted(met.hitPoints.length, met.one, met.many) }];
  return asEntry({
    line: { path: roomPath(room), label: `Room ${room}`, text: capital(title), lines },
    contents: [met],
  });
}
