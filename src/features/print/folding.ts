import { dayOf } from '../../engine/common';
import type { Library } from '../../engine/library';
import { weatherAt } from '../../engine/weather';
import {
  capital,
  dateAndTime,
  factsIn,
  joined,
  lowerFirst,
  type Entry,
  type EntryId,
  type Game,
} from '../../game/core';
import { quietKind, quietWords } from '../../game/log';
import type { Item, PrintSource } from './form';

// This file groups a played session by day and place for printing, and folds uneventful rows into a line.

export interface Row {
  entry: Entry;
  item: Item;
}

/** Returns a key that is equal for rows that fold together, or undefined for a row that never folds. */
const foldOf = (game: Game, { entry }: Row): string | undefined =>
  game.definitionOf(entry).isIncidental ? 'dice' : quietKind(entry);

/** Returns an entry's weather. A march in format 2 has only row numbers, read from the current chart. */
const skiesOf = (library: Library, entry: Entry): string[] =>
  factsIn(entry, 'marched')[0]?.skies ??
  factsIn(entry, 'weather').map(({ row }) => weatherAt(library, row).text);

/** Words a loose roll with its dice, once: "morale: 7 (2d6)". Other incidental rolls have only their headline. */
function looseWords({ item: { place, headline } }: Row): string {
  const dice = /^Dice: (.+)/.exec(place)?.[1];
  return joined([lowerFirst(headline), dice && !headline.includes(dice) && `(${dice})`], ' ');
}

function foldedItem({ library, view }: PrintSource, run: [Row, ...Row[]]): Item {
  const [{ item, entry }] = run;
  if (!entry.quiet)
    return {
      ...item,
      headline: `Dice: ${run.map(looseWords).join('; ')}`,
      place: '',
      lines: [],
    };
  const end = factsIn((run.at(-1) ?? run[0]).entry, 'clock')[0]?.time ?? item.time;
  const words = quietWords(
    run.map((row) => row.entry),
    library.rules('dungeon').turnMinutes,
  );
  const isMarch = factsIn(entry, 'marched').length > 0;
  const skies = run.flatMap((row) => skiesOf(library, row.entry));
  const sky =
    isMarch && [...new Set([skies[0], skies.at(-1)])].map((text = '') => lowerFirst(text)).join(', then ');
  const headline = joined([words, dayOf(end) > dayOf(item.time) && `until ${dateAndTime(view, end)}`]);
  return {
    ...item,
    place: isMarch ? (run.at(-1)?.item.place ?? '') : '',
    headline,
    lines: sky ? [{ text: capital(sky), lines: [] }] : [],
  };
}

const isRepeat = ({ item }: Row, { item: before }: Row): boolean =>
  item.headline === before.headline &&
  item.place === before.place &&
  dayOf(item.time) === dayOf(before.time) &&
  item.lines.length + before.lines.length === 0;

/** Returns the part of an entry's place that its heading does not already give. */
function placeUnder(heading: string, place: string): string {
  const named = heading.replace(/^Rolled for /, '');
  return place === named ? '' : place.startsWith(`${named}, `) ? place.slice(named.length + 2) : place;
}

/** Folds rows into brief items. An item has a heading if its place or its day differs from the last one's. */
export function inBrief(state: PrintSource, rows: Row[], headings: Map<EntryId, string>): Item[] {
  const headingOf = ({ entry }: Row): string => headings.get(entry.id) ?? '';
  const runs: [Row, ...Row[]][] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (
      run &&
      headingOf(row) === headingOf(run[0]) &&
      foldOf(state.game, row) === foldOf(state.game, run[0]) &&
      (foldOf(state.game, row) || isRepeat(row, run[0]))
    )
      run.push(row);
    else runs.push([row]);
  }
  return runs.map((run, index) => {
    const [[first], before] = [run, runs[index - 1]?.[0]];
    const item = foldOf(state.game, first)
      ? foldedItem(state, run)
      : { ...first.item, headline: joined([first.item.headline, run.length > 1 && `(×${run.length})`], ' ') };
    const heading = headingOf(first);
    const isGiven = before && headingOf(before) === heading && dayOf(before.item.time) === dayOf(item.time);
    return {
      ...item,
      place: placeUnder(heading, item.place),
      heading: isGiven ? undefined : heading,
      isBrief: true,
    };
  });
}
