import type { Line } from '../display/form';
import { capital } from '../display/words';
import { foundLines, roomOf, taken } from '../store/finds';
import { isSeen, markAt, type Logged } from '../store/log';
import type { Entry } from '../store/records';
import type { Item, SheetLine } from './sheet';

// Nothing here reads the referee's words: only `players`, `player` and `identified`, and labels beside them.

export const toldOf = (entry: Entry, line: Line): string | undefined =>
  (markAt(entry, line.path).identified && line.identified) || line.player;

function told(entry: Entry, lines: Line[]): SheetLine[] {
  const all = taken(entry, lines).flatMap((line) => {
    const text = toldOf(entry, line);
    return text ? [{ label: line.label, text, lines: [] }] : [];
  });
  const things = all.filter(({ label }) => !label).map(({ text }) => text);
  const rest = all.filter(({ label }) => label);
  return things.length ? [...rest, { label: 'Items', text: capital(things.join('; ')), lines: [] }] : rest;
}

export function playersItem({ entry, found, time }: Logged): Item | undefined {
  const { players, lines } = entry.display;
  if (found === undefined) {
    if (!players || !isSeen(entry)) return undefined;
    return { time, place: players.place, headline: players.headline, lines: told(entry, lines) };
  }
  const parts = foundLines(entry, found);
  const room = roomOf(entry, found);
  const place = room ? `Dungeon, ${room}` : 'Found';
  const monster = found && parts[0]?.tally?.monsters && parts[0].player;
  if (monster) return { time, place, headline: monster, lines: [] };
  const haul = told(entry, parts);
  return haul.length ? { time, place, headline: 'Treasure', lines: haul } : undefined;
}
