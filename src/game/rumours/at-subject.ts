import { join } from '../../engine/dice';
import { factsIn, heldIn, type Display, type Entry, type Line, type RolledEntity, type View } from '../core';
import { roomPath } from '../dungeon';
import { heardOf, hearingIn, keysOfHex, roomKey, type Hearing } from './hearings';
import { hearingWords, isOutOfDate, verdictOf } from './verdict';

// A rumour is a line at its subject. The line has no words for the players, so it is secret.

const linesOf = (view: View, entry: Entry, hearings: Hearing[], path = ''): Line[] =>
  hearings.map((hearing, index) => ({
    path: join(path, `_rumour-${index + 1}`),
    label: 'Rumour',
    text: hearingWords(view, hearing, entry),
  }));

export const isRumourPath = (path: string): boolean => path.includes('_rumour-');

const pageOf = (held: RolledEntity): string | undefined =>
  held.is === 'band' ? held.page : held.is === 'pile' ? held.goods.page : undefined;

/** Puts each room's rumours before its exits. */
function withRumoursInRooms(view: View, entry: Entry, display: Display): Display {
  const { id, holds } = entry;
  const keys = new Map<string, (string | undefined)[]>();
  for (const held of holds) {
    if (!held.room) continue;
    const path = roomPath(held.room);
    keys.set(path, [...(keys.get(path) ?? [roomKey(id, held.room)]), pageOf(held)]);
  }
  const lines = display.lines.map((line) => {
    const heard = linesOf(view, entry, heardOf(view, keys.get(line.path) ?? []), line.path);
    if (heard.length === 0) return line;
    const { lines: own = [] } = line;
    return { ...line, lines: own.toSpliced(own.at(-1)?.label === 'Exits' ? -1 : own.length, 0, ...heard) };
  });
  return lines.some((line, index) => line !== display.lines[index]) ? { ...display, lines } : display;
}

/** An entry that rolled a subject has all its rumours. A later meeting or arrival has those that were heard by then. */
function heardOfEntry(view: View, entry: Entry): Hearing[] {
  const isLairHoard = factsIn(entry, 'followed').some(({ kind }) => kind === 'lair');
  const own = [entry.id, isLairHoard ? entry.from?.entry : undefined];
  const all = heardOf(view, [...own, ...heldIn(entry, 'person').map(({ id }) => id)]);
  // A room shows the rumours of those whom it holds.
  const isInRoom = heldIn(entry, 'visit').length > 0;
  const met = heardOf(view, [
    ...(isInRoom ? [] : entry.holds.map(pageOf)),
    ...heldIn(entry, 'acquaintance').map(({ person, isInPerson }) => (isInRoom && isInPerson ? '' : person)),
    ...(isInRoom ? [] : factsIn(entry, 'spoke').map(({ person }) => person)),
    ...factsIn(entry, 'here').flatMap(({ hex }) => keysOfHex(view, hex)),
  ]);
  return [...new Set([...all, ...met.filter(({ created }) => created < entry.created)])];
}

/** Tests whether an entry tells or shows a rumour whose subject has changed. A level says that in each room. */
export function hasOutOfDateRumour(view: View, entry: Entry): boolean {
  if (view.world.rumours.heard.size === 0 || view.world.dungeon.levels.has(entry.id)) return false;
  const own = hearingIn(view, entry.id);
  return (own ? [own] : heardOfEntry(view, entry)).some((hearing) => isOutOfDate(view, hearing));
}

/** Adds the rumours of an entry's subjects to its display, and brings a rumour's own truth up to date. */
export function withRumours(view: View, entry: Entry, display: Display): Display {
  if (view.world.rumours.heard.size === 0) return display;
  const own = hearingIn(view, entry.id);
  if (own) {
    const text = verdictOf(view, own, entry);
    const lines = display.lines.map((line) => (line.label === 'Truth' ? { ...line, text } : line));
    return { ...display, lines };
  }
  if (view.world.dungeon.levels.has(entry.id)) return withRumoursInRooms(view, entry, display);
  const heard = linesOf(view, entry, heardOfEntry(view, entry));
  return heard.length > 0 ? { ...display, lines: [...display.lines, ...heard] } : display;
}
