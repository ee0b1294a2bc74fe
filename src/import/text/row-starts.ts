import { isDice, parseDice } from '../../engine/notation';
import { firstAnswer } from '../doubt';
import { dieLine, readHeading, titleLine } from '../heading';
import { follows, highOf, isSpan, lowOf } from '../ranges';
import type { Marker } from './markers';
import { isLower, isUnfinished } from './retouch';

/** Holds what is known so far about the table that is being read. */
export interface Progress {
  first: Marker;
  last: Marker;
  lowest: number;
  dice?: string;
  /** Is true once a row has started in the middle of a line. */
  runsOn: boolean;
}

/** Says what a marker starts. `words` means nothing new: the number is part of the previous row's text. */
export type Start = 'table' | 'row' | 'words';

type Sighting = Progress & { marker: Marker };

/** Rules are tried in order, and the first that does not return `false` decides. */
type Rule = (sighting: Sighting) => Start | false;

/** Detects a whole table on the line of its title, as in `Marsh hex d6: 1-3: Fishers, 4-6: Hunters`. */
export function opensAlongLine(marker: Marker, following: Marker[]): boolean {
  const { line, start, style } = marker;
  const couldBeFirst = !line.head && style !== ' ' && style !== 'a' && lowOf(marker) === 1;
  if (!couldBeFirst || start - line.start > 200) return false;
  const lead = line.text.slice(0, start - line.start).trim();
  const second = following.find((next) => next.style === style);
  return follows(marker, second) && (lead.endsWith(':') || titleLine(lead).dice !== undefined);
}

// The following rules are for a marker at the start of a line.

const isChance = ({ chance }: Marker): boolean => chance !== undefined;
const lineAbove = ({ line }: Marker): string => line.above.at(-1) ?? '';
const goesUp = ({ last, marker }: Sighting): boolean => follows(last, marker) || lowOf(marker) > lowOf(last);
/** Is true if the next line continues the count as though this marker were not there. */
const isSkipped = ({ last, marker }: Sighting): boolean =>
  follows(last, marker.nextHead) && !follows(marker, marker.nextHead);
const isPastTheDie = ({ dice = '', marker }: Sighting): boolean =>
  isDice(dice) && lowOf(marker) > parseDice(dice).max;
/** Is true if the marker reads as the rest of a sentence, or lacks the punctuation of this table's rows. */
const readsOn = ({ last, marker }: Sighting): boolean =>
  last.style !== ' ' ||
  isUnfinished(marker.line.previous) ||
  (isLower(marker.initial) && !isLower(last.initial));

const chanceAfterChance: Rule = ({ last, marker }) => {
  const isHeaded = marker.line.titled || /^\s*(?:#+ |(?:treasure )?type \S)|:\s*$/i.test(lineAbove(marker));
  return isChance(last) && isChance(marker) && (isHeaded ? 'table' : 'row');
};

const changeOfKeys: Rule = ({ last, marker }) => {
  if (isChance(last) === isChance(marker)) return false;
  const isHeaded = /^\s*(?:\p{Lu}|#|d\d|\d+d\d)/u.test(lineAbove(marker));
  const opens = isChance(marker) ? marker.nextHead?.chance !== undefined : lowOf(marker) <= 3;
  return marker.line.titled || (isHeaded && opens) ? 'table' : 'words';
};

const jumpUnderNewDie: Rule = (sighting) => {
  const { last, marker } = sighting;
  const jumps = goesUp(sighting) && !follows(last, marker);
  return jumps && marker.line.titled && readHeading(marker.line.above).dice !== undefined && 'table';
};

const dropUnderHeading: Rule = (sighting) => {
  const { marker } = sighting;
  if (goesUp(sighting)) return false;
  const namesDie =
    marker.line.above.some((line) => dieLine(line)) || titleLine(lineAbove(marker)).dice !== undefined;
  return (marker.line.titled || namesDie) && 'table';
};

const backToTheTop: Rule = (sighting) => {
  const { last, lowest, marker } = sighting;
  const isAtTop = !goesUp(sighting) && lowOf(marker) <= lowest && highOf(marker) >= lowest;
  const isApart = marker.line.parted || marker.line.above.length > 0;
  return isAtTop && isApart && !follows(last, marker.nextHead) && 'table';
};

const punctuatedHead: Rule = (sighting) => {
  const { last, marker } = sighting;
  const isStray = isSkipped(sighting) && marker.style !== last.style && !isSpan(marker);
  return marker.style !== ' ' && (isStray ? 'words' : 'row');
};

/** Judges a number that the count skips, such as the 10 in `A pole, / 10 feet long / 2-4 Mud`. */
const skippedNumber: Rule = (sighting) =>
  isSkipped(sighting) && (readsOn(sighting) || isPastTheDie(sighting) ? 'words' : 'row');

const inTheCount: Rule = ({ last, marker }) =>
  (follows(last, marker) || follows(marker, marker.nextHead)) && 'row';

const standsAlone: Rule = (sighting) => !readsOn(sighting) && 'row';

const fitsTheGap: Rule = (sighting) => {
  const { last, marker, dice } = sighting;
  const next = marker.nextHead;
  const hasRoom = next ? highOf(marker) < lowOf(next) : dice !== undefined && !isPastTheDie(sighting);
  return lowOf(marker) > highOf(last) && hasRoom && 'row';
};

const closingSpan: Rule = ({ marker }) => !marker.nextHead && isSpan(marker) && 'row';

const AT_HEAD = [
  chanceAfterChance,
  changeOfKeys,
  jumpUnderNewDie,
  dropUnderHeading,
  backToTheTop,
  punctuatedHead,
  skippedNumber,
  inTheCount,
  standsAlone,
  fitsTheGap,
  closingSpan,
];

// The following rules are for a marker in the middle of a line.

const isAlike = ({ last, marker }: Sighting): boolean => marker.style === last.style;
/**
 * Is true if rows have started mid-line before, only one row has been read, or the next line's roll is
 * higher.
 */
const isExpected = ({ runsOn, first, last, marker }: Sighting): boolean =>
  runsOn || last === first || (marker.nextHead !== undefined && lowOf(marker.nextHead) > highOf(marker));

const neverARoll: Rule = ({ first, last, marker }) =>
  (marker.style === 'a' || isChance(last) || (marker.bracketed && !first.bracketed)) && 'words';

const inLaterParagraph: Rule = (sighting) => {
  const { last, runsOn, marker } = sighting;
  const isLater = !marker.line.head && marker.line.parted && marker.line !== last.line;
  return isLater && (runsOn && isAlike(sighting) && follows(last, marker) ? 'row' : 'words');
};

const nextLineTakesUpTheCount: Rule = (sighting) => {
  const { last, runsOn, marker } = sighting;
  const overlaps = runsOn && isAlike(sighting) && isSpan(marker);
  return follows(last, marker.nextHead) && !overlaps && 'words';
};

/** Finds a row with no punctuation in `1-2 Cooper 3-5 Inn`, but not in `Ogre with 2 heads`. */
const bareNumber: Rule = (sighting) => {
  const { last, marker } = sighting;
  if (marker.style !== ' ') return false;
  const looksLikeTheRest =
    isAlike(sighting) && isExpected(sighting) && isLower(marker.initial) === isLower(last.initial);
  const isNext = follows(last, marker) && /[\p{L}\d]/u.test(marker.initial);
  const isLaterSpan =
    !follows(last, marker) && isSpan(marker) && lowOf(marker) > lowOf(last) && /\p{Lu}/u.test(marker.initial);
  return looksLikeTheRest && (isNext || isLaterSpan) ? 'row' : 'words';
};

const nextInTheCount: Rule = (sighting) => {
  const { last, marker } = sighting;
  return (
    follows(last, marker) &&
    (isAlike(sighting) || (isExpected(sighting) && last.style !== ' ') ? 'row' : 'words')
  );
};

const unexpected: Rule = (sighting) => !isExpected(sighting) && 'words';

const spanOutOfTurn: Rule = (sighting) =>
  isSpan(sighting.marker) && (isAlike(sighting) || sighting.runsOn ? 'row' : 'words');

const numberOutOfTurn: Rule = (sighting) => {
  const { last, runsOn, marker } = sighting;
  const isOnward = lowOf(marker) >= lowOf(last) && !follows(last, marker.next);
  return isAlike(sighting) && isOnward && (runsOn || follows(marker, marker.next)) && 'row';
};

const ALONG_LINE = [
  neverARoll,
  inLaterParagraph,
  nextLineTakesUpTheCount,
  bareNumber,
  nextInTheCount,
  unexpected,
  spanOutOfTurn,
  numberOutOfTurn,
];

export const whatStarts = (table: Progress, marker: Marker): Start =>
  firstAnswer(marker.line.head === marker ? AT_HEAD : ALONG_LINE, { ...table, marker }) ?? 'words';
