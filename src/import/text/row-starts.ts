import { parseDice } from '../../engine/dice/notation';
import { dieLine, readHeading, titleLine } from '../heading';
import { follows, highOf, lowOf } from '../ranges';
import type { Marker } from './markers';

/** What is known of the table that is being read. */
export interface Progress {
  first: Marker;
  last: Marker;
  lowest: number;
  dice?: string;
  /** A row has started in the middle of a line. */
  runsOn: boolean;
}

const isLower = (letter: string): boolean => /\p{Ll}/u.test(letter);
const isSpan = (marker: Marker): boolean => highOf(marker) > lowOf(marker);
const UNFINISHED = /(?:[,(]|\b(?:an?|and|or|of|the|with|for|to|in|by|at|worth|about|within|than))\s*$/;

/** `Marsh hex d6: 1-3: Fishers, 4-6: Hunters`: a whole table on the line of its title. */
export function opensAlongLine(marker: Marker, following: Marker[]): boolean {
  const { line, start, style } = marker;
  if (line.head || style === ' ' || style === 'a' || lowOf(marker) !== 1 || start - line.start > 200)
    return false;
  const lead = line.text.slice(0, start - line.start).trim();
  const second = following.find((next) => next.style === style);
  return follows(marker, second) && (lead.endsWith(':') || titleLine(lead).dice !== undefined);
}

/** Whether the marker at the head of a line starts another table. */
export function restarts({ last, lowest }: Progress, marker: Marker): boolean {
  const { above, parted, titled } = marker.line;
  const byChance = marker.chance !== undefined;
  if (byChance || last.chance !== undefined) {
    const headed = above.length > 0 && (titled || /^\s*(?:\p{Lu}|#|d\d|\d+d\d)/u.test(above.at(-1) ?? ''));
    if (byChance === (last.chance !== undefined)) return titled;
    return titled || (headed && (byChance ? marker.nextHead?.chance !== undefined : lowOf(marker) <= 3));
  }
  if (follows(last, marker) || lowOf(marker) > lowOf(last)) {
    return titled && !follows(last, marker) && readHeading(above).dice !== undefined;
  }
  const namesDie = above.some((line) => dieLine(line)) || titleLine(above.at(-1) ?? '').dice !== undefined;
  if (titled || namesDie) return true;
  const fromTheTop = lowOf(marker) <= lowest && highOf(marker) >= lowest && !follows(last, marker.nextHead);
  return fromTheTop && (parted || above.length > 0);
}

/** Whether a line that starts with a number, such as `10 feet long`, only carries on the row above. */
export function wraps({ last, dice }: Progress, marker: Marker): boolean {
  if (last.chance !== undefined || marker.chance !== undefined) return marker.style !== last.style;
  const { nextHead: next, style, initial, line } = marker;
  const passedOver = follows(last, next) && !follows(marker, next);
  if (style !== ' ') return passedOver && style !== last.style && !isSpan(marker);
  if (follows(last, marker) && !passedOver) return false;
  const beyond = dice !== undefined && lowOf(marker) > parseDice(dice).max;
  const readsOn =
    last.style !== ' ' ||
    UNFINISHED.test(line.previous.slice(-12)) ||
    (isLower(initial) && !isLower(last.initial));
  if (passedOver) return readsOn || beyond;
  if (!readsOn || follows(marker, next)) return false;
  const between = lowOf(marker) > highOf(last) && (next ? highOf(marker) < lowOf(next) : dice && !beyond);
  return !between && (next !== undefined || !isSpan(marker));
}

/** Whether a marker in the middle of a line starts a row. */
export function runsOn(table: Progress, marker: Marker): boolean {
  const { first, last } = table;
  const { style, line, nextHead } = marker;
  if (style === 'a' || last.chance !== undefined || (marker.bracketed && !first.bracketed)) return false;
  const [exact, alike] = [follows(last, marker), style === last.style];
  if (!line.head && line.parted && line !== last.line) return exact && alike && table.runsOn;
  // The next line takes up the count, so this one holds no more rows.
  if (follows(last, nextHead) && !(table.runsOn && alike && isSpan(marker))) return false;
  const leadsOn = nextHead !== undefined && lowOf(nextHead) > highOf(marker);
  const expected = table.runsOn || (last === first && !leadsOn) || leadsOn;
  if (style === ' ') {
    if (!alike || !expected || isLower(marker.initial) !== isLower(last.initial)) return false;
    const ahead = isSpan(marker) && lowOf(marker) > lowOf(last) && /\p{Lu}/u.test(marker.initial);
    return exact ? /[\p{L}\d]/u.test(marker.initial) : ahead;
  }
  if (exact) return alike || (expected && last.style !== ' ');
  if (!expected) return false;
  return isSpan(marker)
    ? alike || table.runsOn
    : alike &&
        !follows(last, marker.next) &&
        lowOf(marker) >= lowOf(last) &&
        (table.runsOn || follows(marker, marker.next));
}
