import { heldIn, type Entry } from '../core';
import type { Band } from '../creatures';

/** The bands that a fight with this entry would be against: one of them, or all that are here and in no room. */
export const bandsToFight = (entry: Entry, band?: string): Band[] =>
  heldIn(entry, 'band').filter(
    ({ id, room, beyond, hitPoints }) => hitPoints.length > 0 && (band ? id === band : !room && !beyond),
  );
