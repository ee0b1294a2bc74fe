import { grouped } from '../../engine/common';
import { likeness, searchable } from '../core';

/** Holds what is compared of a dated line, or of an event that was stored for one. */
interface Wording {
  page: string;
  /** This is the date as it was read, such as "3 days from now", in a form that can be compared. */
  date: string;
  text: string;
}

/** Two wordings with one date that share at least this much are taken for the same event. */
const ALIKE = 0.4;

/** A wording that has only been added to, or cut short, is alike enough however much that was. */
function sameness(one: string, other: string): number {
  const [a, b] = [searchable(one).trimEnd(), searchable(other).trimEnd()];
  return Math.max(likeness(one, other), a.includes(b) || b.includes(a) ? ALIKE : 0);
}

/** A line is compared with only this many stored events, which keeps a page of look-alikes quick. */
const MOST_COMPARED = 20;

/**
 * Finds the stored event that each line stands for, which has the same date. The same words count before like
 * words, and the same page before another.
 */
export function matchLines<Line extends Wording & { isRelative: boolean }, Stored extends Wording>(
  lines: Line[],
  stored: Stored[],
): Map<Line, Stored> {
  const [pairs, free] = [new Map<Line, Stored>(), new Set(stored)];
  const unmatched = (): Line[] => lines.filter((line) => !pairs.has(line));

  function pairSame(keyOf: (one: Wording) => string): void {
    const waiting = grouped([...free], keyOf);
    for (const line of unmatched()) {
      const event = waiting.get(keyOf(line))?.shift();
      if (event && free.delete(event)) pairs.set(line, event);
    }
  }

  function pairAlike(keyOf: (one: Wording) => string): void {
    const waiting = grouped([...free], keyOf);
    const candidates = unmatched().flatMap((line) =>
      (waiting.get(keyOf(line)) ?? [])
        .slice(0, MOST_COMPARED)
        .map((event) => ({ line, event, score: sameness(line.text, event.text) })),
    );
    for (const { line, event, score } of candidates.sort((a, b) => b.score - a.score)) {
      // A line that names its day cannot be given a wrong time, so any words will do for it.
      const isSame = score >= ALIKE || (!line.isRelative && line.page === event.page);
      if (isSame && !pairs.has(line) && free.delete(event)) pairs.set(line, event);
    }
  }

  pairSame(({ page, date, text }) => page + date + text);
  pairSame(({ date, text }) => date + text);
  pairAlike(({ page, date }) => page + date);
  pairAlike(({ date }) => date);
  return pairs;
}
