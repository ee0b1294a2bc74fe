import { squeeze, type Draft } from '../draft';
import { dieLine, isGeneric, readHeading, titleLine } from '../heading';
import { follows, highOf, lowOf } from '../ranges';
import type { Marker } from './markers';
import { rowOf } from './sub-table';

const BULLET = /^[-*+•·▪◦] /;

const isDieLine = (line: string): boolean => dieLine(line)?.label === '';

/** Whether the numbers that start some lines are only part of the entries, as in `3 goblins`. */
export function isBareList(text: string, markers: Marker[]): boolean {
  const heads = markers.filter((marker) => marker.line.head === marker);
  const [first] = heads;
  if (!first) return true;
  if (heads.some(({ style }) => style !== ' ' && style !== '%')) return false;
  const lines = text
    .slice(first.start)
    .split('\n')
    .filter((line) => line.trim()).length;
  const mostly = heads.length * 2 > lines;
  const byChance = heads.filter(({ style }) => style === '%').length;
  if (byChance > 1 || (byChance === 1 && lines === 1 && first.line.above.length <= 2)) return false;
  const fromTheTop =
    heads.some((head) => lowOf(head) <= 1) || readHeading(first.line.above).dice !== undefined;
  const counting = heads.filter((head) => follows(head, head.nextHead)).length;
  if (counting > 0 && (fromTheTop || (mostly && counting * 2 >= heads.length))) return false;
  const spans = heads.filter((head) => highOf(head) > lowOf(head)).length;
  if (heads.length === 1) return !(fromTheTop && (spans > 0 || lines === 1) && first.line.above.length <= 2);
  return !(mostly && (fromTheTop || spans * 2 > heads.length));
}

/** How many of a paragraph's first lines are its heading, rather than entries. */
function headingLength(lines: string[]): number {
  const bullet = lines.findIndex((line) => BULLET.test(line));
  if (bullet >= 0 && bullet <= 2 && lines.slice(bullet).every((line) => BULLET.test(line))) return bullet;
  const [first = '', second = ''] = lines;
  const counts = (line: string, rest: number): boolean => {
    const dice = dieLine(line)?.dice;
    return isDieLine(line) || (dice === `1d${rest}` && /^d/i.test(line));
  };
  if (counts(second, lines.length - 2)) return 2;
  const titled =
    /^#|:$/.test(first) || (first.endsWith(')') && titleLine(first).dice === `1d${lines.length - 1}`);
  return titled || (isGeneric(first) && lines.length > 2) || counts(first, lines.length - 1) ? 1 : 0;
}

/** An entry a line, at even odds. */
export function readBareLists(text: string): Draft[] {
  const paragraphs: string[][] = [[]];
  for (const line of text.split('\n').map(squeeze)) {
    if (!line || /^#+ /.test(line)) paragraphs.push([]);
    if (line && !/^[-=_*]{3,}$/.test(line)) paragraphs.at(-1)?.push(line);
  }
  const filled = paragraphs.filter((lines) => lines.length > 0);
  const lists: { heading: string[]; entries: string[] }[] = [];
  filled.forEach((lines, index) => {
    const standsAlone = index === 0 && lines.length === 1 && (filled[1]?.length ?? 0) > 1;
    const length = standsAlone ? 1 : headingLength(lines);
    let list = lists.at(-1);
    if (!list || (length > 0 && list.entries.length > 0)) lists.push((list = { heading: [], entries: [] }));
    lines.forEach((line, at) => (at < length ? list.heading : list.entries).push(line));
  });
  if (lists.length === 1 && lists[0]?.heading.length === 0 && lists[0].entries.length < 2) return [];
  return lists
    .filter(({ entries }) => entries.length > 0)
    .map(({ heading, entries }) => ({
      ...readHeading(heading),
      rows: entries.map((entry) => rowOf({}, entry.replace(BULLET, ''))),
    }));
}
