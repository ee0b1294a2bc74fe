import type { Doubt } from '../doubt';

/** A change that puts pasted text into the shape of a row a line. The referee can decline it. */
export interface Retouched extends Doubt {
  text: string;
  /** What making the change is called, and what declining it is. */
  labels: [made: string, declined: string];
  /** The text where it is declined, if that is not as pasted. */
  declined?: string;
}

export type Retouch = (text: string) => Retouched | undefined;

const UNFINISHED =
  /(?:[,(]|\b(?:an?|and|or|of|the|with|for|to|in|by|at|worth|about|within|than|holding|containing))\s*$/;

/** Whether a line breaks off where no row would end. */
export const isUnfinished = (line: string): boolean => UNFINISHED.test(line.trimEnd().slice(-12));

export const isLower = (text: string): boolean => /^\p{Ll}/u.test(text);
