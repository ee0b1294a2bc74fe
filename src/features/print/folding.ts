import { dayOf } from '../../engine/common';
import type { Library } from '../../engine/library';
import { weatherAt } from '../../engine/weather';
import {
  capital,
  dayAndTime,
  factsIn,
  heldIn,
  joined,
  lowerFirst,
  type Entry,
  type Game,
} from '../../game/core';
import { placeName } from '../../game/dungeon';
import { quietWords } from '../../game/log';
import type { Item, PrintSource } from './form';

// A played evening is printed by day and place, with what came to nothing in a line.

export interface Row {
  entry: Entry;
  item: Item;
}

/** Nothing for what could happen anywhere, such as a note or a fight. The players are not told a dungeon's name. */
function placeOf({ view }: PrintSource, entry: Entry, forPlayers: boolean): string | undefined {
  const [visit] = heldIn(entry, 'visit');
  const [ward] = factsIn(entry, 'inWard');
  if (visit) return (!forPlayers && placeName(view, visit.site)?.full) || 'Below ground';
  if (ward) return `Ward ${ward.ward}`;
  return entry.display.panel === 'marsh' && factsIn(entry, 'clock').length > 0 ? 'The marshes' : undefined;
}

/** Rows that fold together have the same. */
const foldOf = (game: Game, { entry }: Row): string | undefined =>
  game.definitionOf(entry).isIncidental ? 'dice' : entry.quiet ? entry.display.panel : undefined;

/** A march of format 2 kept only the row of its weather, which is read from today's chart. */
const skiesOf = (library: Library, entry: Entry): string[] =>
  factsIn(entry, 'marched')[0]?.skies ??
  factsIn(entry, 'weather').map(({ row }) => weatherAt(library, row).text);

function foldedItem({ library }: PrintSource, run: [Row, ...Row[]]): Item {
  const [{ item, entry }] = run;
  if (!entry.quiet)
    return {
      ...item,
      headline: `Dice: ${run.map((row) => lowerFirst(row.item.headline)).join('; ')}`,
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
  const headline = joined([words, dayOf(end) > dayOf(item.time) && `until ${dayAndTime(end)}`]);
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

export function inBrief(state: PrintSource, rows: Row[], forPlayers: boolean): Item[] {
  const runs: [Row, ...Row[]][] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (
      run &&
      foldOf(state.game, row) === foldOf(state.game, run[0]) &&
      (foldOf(state.game, row) || isRepeat(row, run[0]))
    )
      run.push(row);
    else runs.push([row]);
  }
  let where = '';
  return runs.map((run) => {
    const [first] = run;
    const item = foldOf(state.game, first)
      ? foldedItem(state, run)
      : { ...first.item, headline: joined([first.item.headline, run.length > 1 && `(×${run.length})`], ' ') };
    const place = placeOf(state, first.entry, forPlayers) ?? where;
    const heading = place === where ? undefined : place;
    where = place;
    // What the heading has said is not said again.
    const rest = item.place.startsWith(place) ? item.place.slice(place.length) : item.place;
    return { ...item, place: rest.replace(/^(Dungeon)?,? ?/, ''), heading, isBrief: true };
  });
}
