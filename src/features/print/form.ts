import type { Throw } from '../../engine/dice';
import type { Hex } from '../../engine/region';
import type { PrintedLine } from '../../game/campaign';
import type { Entry, View } from '../../game/core';
import type { Level } from '../../game/dungeon';
import type { ChronicleDay, SeenLevel, SeenPicture } from '../../game/players';
import type { State } from '../../store/state';
import type { Sheet, SheetContent, Totals } from '../frame';

/** Says what to print. With nothing set, it means the referee's copy of the whole session. */
export interface Job {
  players?: boolean;
  sheet?: Sheet;
  /** These entries are printed instead of the session's. */
  entries?: readonly Entry[];
  /** Means that `entries` holds one entry and its finds, and that this entry gives the title. */
  alone?: boolean;
  /** Maps each entry's id to its throws, if the dice are to be printed. */
  dice?: Map<string, Throw[]>;
  /** Gives the number of shares for a session in which no party was entered. */
  usualShares?: number;
  /** Means that no rows are folded, and that fights are printed with their rounds. */
  full?: boolean;
  /** Means that the entries span several sessions, each of which is printed separately. */
  isCampaign?: boolean;
  /** Labels one part of a long log, such as "part 2 of 5". */
  part?: string;
  /** If this is absent, the printer's own paper size is used. */
  paper?: 'a4' | 'letter';
}

export interface Item {
  time: number;
  place: string;
  headline: string;
  lines: PrintedLine[];
  /** If this is set, the item's lines are the key to this dungeon level. */
  level?: Level;
  /** Means that the item is printed as one paragraph, under `heading` if the place has changed. */
  isBrief?: boolean;
  heading?: string;
}

/** Describes a document that is ready to be printed or written as Markdown. */
export interface Printout extends SheetContent {
  subtitle: string;
  days: { day: string; items: Item[] }[];

  /** These show where the party went: the explored parts of levels, and its trail across the marsh. */
  maps: ((SeenLevel | SeenPicture) & { title?: string })[];
  trail?: Hex[];
  /** Means that the recap, the sections, the summary and the maps come before the log. */
  hasFront?: boolean;
  recap?: string;
  /** Lists what was rolled but never reached by the party. */
  apart: Item[];
  summary: Totals;
  /** Lists the next things to come. Only the referee's copy of the session in play has it. */
  comingUp?: Totals;
  /** Says what the magic on these pages does. Only the referee's copy has it. */
  magic?: Totals;
  /** The players' copy tells the session in these sentences, and has no `days`. */
  chronicle?: ChronicleDay[];
  /** Lists the ids of the pictures that the players were shown. */
  pictures?: string[];
}

/** Holds all the state that a document is made from. */
export interface PrintSource extends View, Pick<State, 'view' | 'records' | 'session' | 'entries'> {}

export const printSourceOf = ({ view, records, session, entries }: State): PrintSource => ({
  ...view,
  view,
  records,
  session,
  entries,
});
