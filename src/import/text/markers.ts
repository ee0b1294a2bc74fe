import type { Key } from '../draft';
import { at, highOf, lowOf, matchChance, matchRanges } from '../ranges';

/** Something in pasted text that may start a row: `1-2:`, `7`, `b.` or `40%`. */
export interface Marker extends Key {
  start: number;
  end: number;
  /** Its punctuation: `:`, `.`, `)`, `-`, a space for none, or `a` for a letter. */
  style: string;
  /** It is first on its line. */
  head: boolean;
  line: Line;
  bracketed: boolean;
  /** The first character of its text. */
  initial: string;
  /** The next marker that heads a line, or is punctuated and outside brackets. */
  next?: Marker;
  /** The next marker that heads a line. */
  nextHead?: Marker;
}

export interface Line {
  start: number;
  text: string;
  indent: number;
  head?: Marker;
  /** The nearest line above that is not blank. */
  previous: string;
  /** Since the last line that a marker heads: the lines of words, and whether any line was blank. */
  above: string[];
  parted: boolean;
  /** A line of words has come after a blank one, as a title does. */
  titled: boolean;
}

const LEAD = /^\s*(?:[-*+•·▪◦] +)?/;
/** The 000 of `× 10 000` starts nothing. */
const STARTS =
  /(?<=[\s,;])(?<![x×*] ?\d{1,3}(?: \d{3})? (?=\d{3}(?![-–:.)]))|[\d)] ?[x×*] )(?:[\d<>≤≥]|[-−]\d|[a-z](?=[.)] ))/g;
const AFTER_CHANCE = /(?: chance(?: of)?(?=[ :]))?(?: *[-–—:.](?= )|:(?=\S)|(?=\s|$))/y;
const LETTER = /([a-z])[.)](?=\s)/y;
const PUNCTUATION = /-?([:.)])[.)]?(?=\s|$|[\p{L}０-９"“'(])| ?([-–—=])(?=\s|\p{L})|(?=\s|$)/uy;

/** For each character, whether it is between brackets that close. */
function bracketsOf(text: string): Int32Array {
  const depth = new Int32Array(text.length + 1);
  const open: number[] = [];
  for (const { 0: bracket, index } of text.matchAll(/[()[\]]/g)) {
    const from = '(['.includes(bracket) ? void open.push(index) : open.pop();
    if (from === undefined) continue;
    depth[from] = (depth[from] ?? 0) + 1;
    depth[index] = (depth[index] ?? 0) - 1;
  }
  for (let index = 1; index < depth.length; index++)
    depth[index] = (depth[index] ?? 0) + (depth[index - 1] ?? 0);
  return depth;
}

type Found = Key & { end: number; style?: string };

/** Without a style, it is a number in a sentence. */
function keyAt(text: string, start: number, head: boolean): Found | undefined {
  const chance = head && matchChance(text, start);
  const rest = chance && at(AFTER_CHANCE, text, chance.end);
  if (chance && rest) return { ...chance, end: chance.end + rest[0].length, style: '%' };
  const letter = at(LETTER, text, start)?.[1];
  if (letter) {
    const place = letter.charCodeAt(0) - 96;
    return { ranges: [[place, place]], end: start + 2, style: 'a' };
  }
  const match = matchRanges(text, head && /[([]/.test(text.charAt(start)) ? start + 1 : start);
  if (!match) return undefined;
  if (text.startsWith('] ', match.end) && head) return { ...match, end: match.end + 1, style: ')' };
  const after = at(PUNCTUATION, text, match.end);
  if (!after || (/[([]/.test(text.charAt(start)) && after[1] !== ')')) return match;
  return { ...match, end: match.end + after[0].length, style: after[1] ?? (after[2] ? '-' : ' ') };
}

/** The roll or chance that starts a line, and the words after it. */
export function headOf(line: string): (Key & { style: string; words: string }) | undefined {
  const { style, end, ...key } = keyAt(line, LEAD.exec(line)?.[0].length ?? 0, true) ?? {};
  return style && style !== 'a' ? { ...key, style, words: line.slice(end).trim() } : undefined;
}

function markersOn(line: Line, signed: boolean): Marker[] {
  const { text } = line;
  const lead = LEAD.exec(text)?.[0].length ?? 0;
  const markers: Marker[] = [];
  let depth: Int32Array | undefined;
  let reached = lead;
  const read = (start: number): void => {
    const head = start === lead;
    // `+1 sword` is no row, unless the table has gone below zero.
    const found = text.charAt(start) === '+' && !signed ? undefined : keyAt(text, start, head);
    reached = found?.end ?? start + 1;
    if (!found?.style) return;
    const marker: Marker = {
      ranges: found.ranges,
      chance: found.chance,
      printed: found.printed,
      style: found.style,
      start: line.start + (head ? 0 : start),
      end: line.start + found.end,
      head,
      line,
      bracketed: !head && ((depth ??= bracketsOf(text))[start] ?? 0) > 0,
      initial: text.slice(found.end, found.end + 10).trim()[0] ?? '',
    };
    if (head && marker.style !== 'a') line.head = marker;
    markers.push(marker);
  };
  read(lead);
  for (const { index } of text.matchAll(STARTS)) if (index >= reached) read(index);
  return markers;
}

/** Where a dash parts rolls from text, `2 - 6 rats` is row 2. Where it does not, `6- Miss` is 6 or less. */
function rereadDashes(markers: Marker[]): void {
  const heads = markers.filter(({ head }) => head);
  const dashed = heads.filter(({ style }) => style === '-');
  const parting = dashed.filter(({ line }) => /\d [-–—] \D/.test(line.text)).length;
  for (const marker of heads) {
    const [spaced, number] = /^\s*(\d{1,7}) [-–—] (?=\d)/.exec(marker.line.text) ?? [];
    if (spaced && marker.style === ' ' && parting > 0) {
      const end = marker.line.start + spaced.length;
      Object.assign(marker, { ranges: [[Number(number), Number(number)]], end, style: '-' });
    } else if (
      dashed.length * 2 < heads.length &&
      lowOf(marker) > 1 &&
      /^\s*\d+[-–] /.test(marker.line.text)
    ) {
      if (marker === heads[0] || marker.line.above.length > 0)
        Object.assign(marker, { ranges: [[-Infinity, highOf(marker)]], style: ' ' });
    }
  }
}

export const isFirm = ({ head, style, bracketed }: Marker): boolean => head || (style !== ' ' && !bracketed);

export function linked(markers: Marker[]): Marker[] {
  let next: Marker | undefined;
  let nextHead: Marker | undefined;
  for (const marker of markers.toReversed()) {
    Object.assign(marker, { next, nextHead });
    if (isFirm(marker)) next = marker;
    if (marker.line.head === marker) nextHead = marker;
  }
  return markers;
}

export function findMarkers(text: string): Marker[] {
  const found: Marker[][] = [];
  let [start, previous, parted, titled, signed] = [0, '', false, false, false];
  let above: string[] = [];
  for (const words of text.split('\n')) {
    const indent = words.length - words.trimStart().length;
    if (indent === words.length) parted = true;
    else {
      const line: Line = { start, text: words, indent, previous, above, parted, titled };
      found.push(markersOn(line, signed));
      previous = words;
      if (line.head) {
        [above, parted, titled] = [[], false, false];
        signed ||= highOf(line.head) < 0 || (lowOf(line.head) < 0 && lowOf(line.head) > -Infinity);
      } else {
        above.push(words);
        titled ||= parted;
      }
    }
    start += words.length + 1;
  }
  const markers = found.flat();
  rereadDashes(markers);
  return linked(markers);
}
