import type { Throw } from '../../engine/dice';
import type { Hex } from '../../engine/region';
import type { PrintedLine } from '../../game/campaign';
import type { Entry, View } from '../../game/core';
import type { Level } from '../../game/dungeon';
import type { SeenLevel } from '../../game/players';
import type { State } from '../../store/state';
import type { Sheet, SheetContent, Totals } from '../frame';

/** What to print. With nothing set: the referee's copy of the whole session. */
export interface Job {
  players?: boolean;
  sheet?: Sheet;
  /** The entries to print, in place of the session's. */
  entries?: readonly Entry[];
  /** They are one entry and its finds, and it gives the title. */
  alone?: boolean;
  /** Each entry's throws by its id, to print the dice. */
  dice?: Map<string, Throw[]>;
  shares?: number;
  /** Nothing is folded, and a fight has its rounds. */
  full?: boolean;
  /** The entries are of several sessions, each of which is printed as its own. */
  isCampaign?: boolean;
  /** "part 2 of 5" */
  part?: string;
  /** With none, the printer's paper decides. */
  paper?: 'a4' | 'letter';
}

export interface Item {
  time: number;
  place: string;
  headline: string;
  lines: PrintedLine[];
  /** Its lines are this level's key. */
  level?: Level;
  /** It is set as one paragraph, under the `heading` of its place where that has changed. */
  isBrief?: boolean;
  heading?: string;
}

/** A document, ready for paper or Markdown. */
export interface Printout extends SheetContent {
  subtitle: string;
  days: { day: number; items: Item[] }[];

  /** Where they went: the levels as far as they are explored, and the way across the marsh. */
  maps: SeenLevel[];
  trail?: Hex[];
  /** The recap, the sections, the summary and the maps stand alone on the first page. */
  hasFront?: boolean;
  recap?: string;
  /** What was rolled and not reached. */
  apart: Item[];
  summary: Totals;
}

/** All that a document is made from. */
export interface PrintSource extends View, Pick<State, 'view' | 'records' | 'session' | 'entries'> {}

export const printSourceOf = ({ view, records, session, entries }: State): PrintSource => ({
  ...view,
  view,
  records,
  session,
  entries,
});
