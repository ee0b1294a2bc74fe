import { withDates } from './dates';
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

/** Gives the days in a display their names. Lines that the referee wrote are left as they are. */
function withNamedDays(view: View, display: Display): Display {
  const named = <Text extends string | undefined>(text: Text): Text =>
    (text && withDates(view, text)) as Text;
  const inLine = (line: Line): Line =>
    line.markdown
      ? line
      : {
          ...line,
          label: named(line.label),
          text: named(line.text),
          detail: named(line.detail),
          player: named(line.player),
          lines: line.lines?.map(inLine),
        };
  const { headline, brief, players, lines } = display;
  return {
    ...display,
    headline: named(headline),
    brief: named(brief),
    players: players && { ...players, headline: named(players.headline) },
    lines: lines.map(inLine),
  };
}

type Updater = (view: View, entry: Entry) => Display;

/** Keeps each display that differs from the stored one for as long as its view lasts. */
function oncePerView(update: Updater): Updater {
  const displays = new WeakMap<View, WeakMap<Entry, Display>>();
  return (view, entry) => {
    const known = displays.get(view) ?? new WeakMap<Entry, Display>();
    const display = known.get(entry) ?? update(view, entry);
    if (display !== entry.display) displays.set(view, known.set(entry, display));
    return display;
  };
}

const withCurrentWords = oncePerView((view, entry) => {
  const stored = view.game.definitionOf(entry).currentDisplay?.(entry, view) ?? entry.display;
  // Only an entry that moved the clock has dates in its words.
  const hasDates = view.campaign.calendar && entry.facts.some(({ is }) => is === 'clock');
  return hasDates ? withNamedDays(view, stored) : stored;
});

/** Returns an entry's up-to-date place and headline. It is quicker than `currentDisplay`, which updates every line. */
export const currentHeading: (view: View, entry: Entry) => Pick<Display, 'place' | 'headline' | 'brief'> =
  withCurrentWords;

/** Returns an entry's up-to-date display. If nothing has changed, this is the stored object itself. */
export const currentDisplay = oncePerView((view, entry) => {
  const { game } = view;
  const display = withCurrentWords(view, entry);
  let updates: Map<string, Partial<Line>> | undefined;
  for (const entity of entry.holds) {
    const change = game.entityKindOf(entity).lineUpdate?.(view, entity, entry);
    if (change) (updates ??= new Map()).set(entity.path, change);
  }
  const updated = updates ? { ...display, lines: withUpdates(display.lines, updates) } : display;
  return game.features.reduce((all, { annotate }) => annotate?.(view, entry, all) ?? all, updated);
});

/** Tests whether the log has a row for an entry. */
export const hasRow = ({ game, world }: View, entry: Entry): boolean =>
  isLive(entry) && !entry.hidden && (game.definitionOf(entry).hasRow?.(world, entry) ?? true);

/**
 * Tests whether an entry can be shown in the result area. One with no row in the log still can be, if it
 * rolled something that remains in play, such as a remembered dungeon.
 */
export const canOpen = (view: View, entry: Entry): boolean =>
  hasRow(view, entry) || (isLive(entry) && !entry.partOf && entry.holds.length > 0);
