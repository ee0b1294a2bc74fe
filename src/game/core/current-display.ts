import type { Display, Line } from './display';
import { isLive, type Entry } from './schemas';
import type { View } from './view';

// An entry's display is stored as it was rolled. This file updates it with what has happened since.

const withUpdates = (lines: Line[], updates: Map<string, Partial<Line>>): Line[] =>
  lines.map((line) => ({
    ...line,
    lines: line.lines && withUpdates(line.lines, updates),
    ...updates.get(line.path),
  }));

function withCurrentState(view: View, entry: Entry): Display {
  const { game } = view;
  const display = game.definitionOf(entry).currentDisplay?.(entry, view) ?? entry.display;
  let updates: Map<string, Partial<Line>> | undefined;
  for (const entity of entry.holds) {
    const change = game.entityKindOf(entity).lineUpdate?.(view, entity, entry);
    if (change) (updates ??= new Map()).set(entity.path, change);
  }
  return updates ? { ...display, lines: withUpdates(display.lines, updates) } : display;
}

const displays = new WeakMap<View, WeakMap<Entry, Display>>();

/** Returns an entry's up-to-date display. If nothing has changed, this is the stored object itself. */
export function currentDisplay(view: View, entry: Entry): Display {
  const known = displays.get(view) ?? new WeakMap<Entry, Display>();
  const display = known.get(entry) ?? withCurrentState(view, entry);
  if (display !== entry.display) displays.set(view, known.set(entry, display));
  return display;
}

/** Tests whether the log has a row for an entry. */
export const hasRow = ({ game, world }: View, entry: Entry): boolean =>
  isLive(entry) && !entry.hidden && (game.definitionOf(entry).hasRow?.(world, entry) ?? true);

/** Tests whether an entry can be opened: it has a row, or it holds a place that has outlived its row. */
export const canOpen = (view: View, entry: Entry): boolean =>
  hasRow(view, entry) || (isLive(entry) && !entry.partOf && entry.holds.length > 0);
