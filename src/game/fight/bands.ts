import { heldIn, type Entry } from '../core';
import type { Band } from '../creatures';

/** Returns the band with this id, or else all of an entry's bands that are present and not in a room. */
export const bandsToFight = (entry: Entry, band?: string): Band[] =>
  heldIn(entry, 'band').filter(
    ({ id, room, beyond, hitPoints }) => hitPoints.length > 0 && (band ? id === band : !room && !beyond),
  );
