import type { Move, ResultSelection, View } from '../core';

declare module '../core/extensions' {
  interface SelectionKinds {
    /** This page has Coming up, and the factions. */
    overview: object;
  }
}

/** Describes one row of Coming up. */
export interface Upcoming {
  key: string;
  time: number;
  /** These are its words, which may have links to pages in them. */
  text: string;
  /** It comes again after this many days. */
  everyDays?: number;
  /** This is where it was written. */
  to?: ResultSelection;
  /** This move calls it off. */
  cancel?: Move;
}

/** Lists all that is to come, soonest first. */
export const comingUp = (view: View): Upcoming[] =>
  view.game.features.flatMap(({ upcoming }) => upcoming?.(view) ?? []).sort((a, b) => a.time - b.time);
