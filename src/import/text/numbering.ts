import { firstAnswer } from '../doubt';
import { readHeading } from '../heading';
import { follows, isSpan, lowOf } from '../ranges';
import type { Marker } from './markers';
import { isLower, isUnfinished } from './retouch';

/**
 * Says whether the numbers that start lines are rolls or counts. `doubt` is `offer` if the other reading is
 * plausible, and `ask` if it is just as likely.
 */
export interface Numbering {
  are: 'rolls' | 'counts';
  doubt?: 'offer' | 'ask';
}

interface Evidence {
  /** Holds the markers that start lines. */
  heads: Marker[];
  first: Marker;
  /** Counts the lines that are not blank, from the first head on. */
  lines: number;
  /** Holds the lines with no number that neither continue the line above nor title the next table. */
  loose: string[];
  /** Counts the heads that are followed by the next number in sequence. */
  counting: number;
  dice?: string;
  /** Is true if the numbers start where a die does, or if a die is named. */
  fromTheTop: boolean;
}

type Rule = (evidence: Evidence) => Numbering | false;

const ROLLS: Numbering = { are: 'rolls' };
const COUNTS: Numbering = { are: 'counts' };

const isMostly = ({ heads, lines }: Evidence): boolean => heads.length * 2 > lines;
const couldBeCounts = ({ heads }: Evidence): boolean =>
  heads.every((head) => head.style === ' ' && !isSpan(head) && head.initial);

const punctuated: Rule = ({ heads }) => heads.some(({ style }) => style !== ' ' && style !== '%') && ROLLS;

const chances: Rule = ({ heads, lines, first }) => {
  const count = heads.filter(({ style }) => style === '%').length;
  return (count > 1 || (count === 1 && lines === 1 && first.line.above.length <= 2)) && ROLLS;
};

/** `d6` over three numbered lines and three others is a list of six. */
const aLineForEachFace: Rule = (evidence) => {
  const { heads, lines, first, dice } = evidence;
  const below =
    first.line.above.length - first.line.above.findLastIndex((line) => readHeading([line]).dice) - 1;
  const entries = lines + below;
  return (
    couldBeCounts(evidence) &&
    dice === `1d${entries}` &&
    heads.length < entries &&
    !heads.some((head) => lowOf(head) === entries && follows(heads.at(-2) ?? {}, head)) &&
    COUNTS
  );
};

const isSentence = (line: string): boolean => /[.!?:]\s*$/.test(line);
const startLower = ({ heads }: Evidence): boolean => heads.every(({ initial }) => isLower(initial));

/** In `Bent spoon / 1 wax earplug / Ferry token`, 1 is a count, as a roll would be followed by a capital. */
const countsBeforeLowerCase: Rule = (evidence) => {
  const { heads, loose, first, dice, counting } = evidence;
  const before = first.line.parted ? [] : first.line.above.filter((line) => !isSentence(line));
  const outnumbered = loose.length + before.length >= Math.max(2, heads.length);
  const isAmongEntries = outnumbered || (loose.length > 0 && !loose.some(isLower));
  const areRanges = heads.some(isSpan) && counting > 0;
  if (dice || areRanges || !startLower(evidence) || !isAmongEntries) return false;
  const isInterleaved = heads.some((head) => head !== first && head.line.above.includes(loose[0] ?? ''));
  // One last line with no number may as well be a note.
  if (!isInterleaved && !outnumbered) return !loose.every(isSentence) && { are: 'counts', doubt: 'ask' };
  // With nothing between or after them, they may be rolls under two lines of heading.
  return { are: 'counts', doubt: loose.length === 0 && counting > 0 ? 'ask' : 'offer' };
};

/** In `Spoon / 1 Earplug / Token / 2 Figs` the numbers are counts, unless the other lines are sentences. */
const outnumberedByEntries: Rule = (evidence) => {
  const { heads, loose, first, dice, counting } = evidence;
  const isOutnumbered = loose.length + first.line.above.length >= heads.length && !loose.every(isSentence);
  return (
    !dice &&
    couldBeCounts(evidence) &&
    isOutnumbered && { are: 'counts', doubt: counting > 0 ? 'ask' : 'offer' }
  );
};

/** In `3 newts / 1 key / 2 figs` the numbers are counts, because rolls would be in order. */
const countsOutOfOrder: Rule = (evidence) =>
  couldBeCounts(evidence) &&
  !evidence.dice &&
  startLower(evidence) &&
  evidence.heads.some(
    (head) =>
      head.nextHead?.line.above.length === 0 &&
      !head.nextHead.line.parted &&
      lowOf(head.nextHead) <= lowOf(head),
  ) &&
  evidence.counting * 2 < evidence.heads.length && { are: 'counts', doubt: 'offer' };

const countingUp: Rule = (evidence) => {
  const { counting, fromTheTop, heads } = evidence;
  return counting > 0 && (fromTheTop || (isMostly(evidence) && counting * 2 >= heads.length)) && ROLLS;
};

const loneNumber: Rule = ({ heads, first, fromTheTop, lines }) =>
  heads.length === 1 &&
  (fromTheTop && (isSpan(first) || lines === 1) && first.line.above.length <= 2 ? ROLLS : COUNTS);

const mostLinesKeyed: Rule = (evidence) => {
  const { heads, fromTheTop } = evidence;
  return isMostly(evidence) && (fromTheTop || heads.filter(isSpan).length * 2 > heads.length) && ROLLS;
};

const RULES = [
  punctuated,
  chances,
  aLineForEachFace,
  countsBeforeLowerCase,
  outnumberedByEntries,
  countsOutOfOrder,
  countingUp,
  loneNumber,
  mostLinesKeyed,
];

/** A line this long may have been wrapped by its page. */
const FULL_LINE = 45;

function looseLines(text: string, heads: Marker[]): string[] {
  return heads.flatMap(({ line, nextHead }) => {
    const [own = '', ...below] = text.slice(line.start, nextHead?.line.start).trimEnd().split('\n');
    const isTitle =
      nextHead &&
      lowOf(nextHead) === 1 &&
      follows(nextHead, nextHead.nextHead) &&
      heads[0] &&
      lowOf(heads[0]) === 1;
    const end = below.findIndex((words) => !words.trim());
    return below.slice(0, isTitle ? 0 : end < 0 ? undefined : end).filter((words, at) => {
      const above = below[at - 1] ?? own;
      return above.length < FULL_LINE && !isUnfinished(above) && !/^[\s*(]/.test(words);
    });
  });
}

/** Decides whether the numbers that start lines are rolls, or only part of the entries, as in `3 goblins`. */
export function numberingOf(text: string, markers: Marker[]): Numbering {
  const heads = markers.filter((marker) => marker.line.head === marker);
  const [first] = heads;
  if (!first) return COUNTS;
  // `1d6 apples` is an entry, and names no die.
  const above = first.line.above.filter((line) => !/^\W{0,3}\d+d\d\S* \p{Ll}/u.test(line));
  const dice = readHeading(above).dice ?? readHeading(above.slice(0, 1)).dice;
  const evidence: Evidence = {
    heads,
    first,
    lines: text
      .slice(first.start)
      .split('\n')
      .filter((line) => line.trim()).length,
    loose: looseLines(text, heads),
    counting: heads.filter((head) => follows(head, head.nextHead)).length,
    dice,
    fromTheTop: dice !== undefined || heads.some((head) => lowOf(head) <= 1),
  };
  const found = firstAnswer(RULES, evidence) ?? COUNTS;
  // Rolls with gaps between them may be counts after all.
  const isPatchy =
    found.are === 'rolls' && couldBeCounts(evidence) && evidence.counting * 2 < heads.length - 1;
  return isPatchy ? { ...found, doubt: 'offer' } : found;
}
