import { addTallies, type Line, type Tally } from '../display/form';
import { counted, gp, listed } from '../display/words';
import { lineAt, markAt } from './log';
import type { Entry } from './records';

/** The lines that were found at `path`. */
export function foundLines(entry: Entry, path: string): Line[] {
  const line = path ? lineAt(entry, path) : undefined;
  return path ? (line ? [line] : []) : entry.display.lines;
}

/** Lines at any depth, less those that the party left behind. */
export const taken = (entry: Entry, lines: Line[] = []): Line[] =>
  lines.flatMap((line) => (markAt(entry, line.path).left ? [] : [line, ...taken(entry, line.lines)]));

const takenTally = (entry: Entry, path: string): Tally =>
  addTallies(taken(entry, foundLines(entry, path)).map(({ tally }) => tally));

export const roomOf = (entry: Entry, path: string): string | undefined =>
  entry.display.lines
    .find(({ lines }) => path && lines?.some((line) => line.path === path))
    ?.label?.toLowerCase();

/** A find, as the referee's log gives it. */
export function findWords(entry: Entry, path: string): { place: string; headline: string } {
  const { value, items, maps, monsters } = takenTally(entry, path);
  const haul = listed([
    value && gp(value),
    items && counted(items, 'magic item'),
    maps && counted(maps, 'map'),
  ]);
  const what = monsters ? lineAt(entry, path)?.text : haul || 'nothing of value';
  return {
    place: [entry.display.place, roomOf(entry, path)].filter(Boolean).join(', '),
    headline: `Found: ${what}`,
  };
}
