import { goodsSeen } from '../display/finds';
import { allLines, type Display } from '../display/form';
import type { Goods } from '../display/goods';
import { factsIn } from './facts';
import type { Entry } from './records/schemas';
import type { View } from './rolling';
import { summaryOf } from './summary';
import { currentDisplay, hasRow } from './telling';
import type { World } from './world';

// All that the players may know. It is built up from words that were given for them, never by hiding the rest.

export interface PlayersRow {
  id: string;
  time: number;
  place: string;
  headline: string;
  lines: { label?: string; text: string }[];
}

export interface PlayersView {
  rows: PlayersRow[];
  /** Each is named as the players know it. */
  goods: Goods[];
  encounters: number;
  miles: number;
}

export const isSeen = (world: World, id: string, { players }: Display): boolean =>
  players !== undefined && (world.seen.get(id) ?? players.starts === 'seen');

export function playersView(view: View, entries: readonly Entry[]): PlayersView {
  const { world } = view;
  const rows: PlayersRow[] = [];
  const known: Entry[] = [];
  for (const entry of entries) {
    const display = hasRow(world, entry) ? currentDisplay(view, entry) : undefined;
    if (!display?.players || !isSeen(world, entry.id, display)) continue;
    if (factsIn(entry, 'met').some(({ band }) => band && world.met.get(band) !== entry.id)) continue;
    const { place, headline } = display.players;
    const lines = allLines(display.lines).flatMap(({ label, player }) =>
      player ? [{ label, text: player }] : [],
    );
    rows.push({ id: entry.id, time: entry.time, place, headline, lines });
    known.push(entry);
  }
  const { taken, encounters, miles } = summaryOf(world, known);
  const goods = taken.map(({ id, goods: all }) => goodsSeen(all, world.identified.has(id)));
  return { rows, goods, encounters, miles };
}
