import type { Rules } from '../packs';
import type { Area } from './plan';

export interface Dressing {
  /** The whole line from the table, which says what the room was and gives a detail to investigate. */
  dressing: string;
  /** `title` and `detail` are the parts before and after the colon. With no colon, the title is "room". */
  title: string;
  detail: string;
  /** The kind of furniture to draw, which is a key of `furniture` in the dressing rules. */
  furniture?: string;
  /** True if the line names one piece of that furniture rather than several. */
  lone?: boolean;
  flooded?: boolean;
}

type Words = Rules['dressing'];

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}-]+/gu) ?? [];

const isListed = (word: string, list: string[]): boolean =>
  list.includes(word) || list.includes(word.replace(/s$/, ''));

const titleOf = (line: string): string | undefined => /^([^:.]{1,40}): \S/.exec(line)?.[1];

/** Derives a room's title and furniture from its text alone, so pasted tables work like shipped ones. */
export function readDressing(rules: Words, dressing: string): Dressing {
  const title = titleOf(dressing);
  const detail = dressing.slice(title ? title.length + 2 : 0);
  const words = wordsOf(dressing);
  const kinds = Object.entries(rules.furniture);
  const kindOf = (word: string): string | undefined => kinds.find(([, list]) => isListed(word, list))?.[0];
  // Look in the detail before the title, so that a room called "filter bed" is not drawn with a bed.
  const piece = wordsOf(detail).find(kindOf) ?? words.find(kindOf);
  return {
    dressing,
    title: title?.replace(/^\p{Lu}(?!.*\p{Lu})/u, (letter) => letter.toLowerCase()) ?? 'room',
    detail: detail.replace(/^./, (letter) => letter.toUpperCase()),
    ...(piece && { furniture: kindOf(piece), lone: !piece.endsWith('s') }),
    ...(words.some((word) => isListed(word, rules.flooded)) && { flooded: true }),
  };
}

/** Tests whether a line's title suits the area's size and shape, so that a tiny room is never a hall. */
export function suits(rules: Words, { w, h, shape }: Area, line: string): boolean {
  const words = wordsOf(titleOf(line) ?? '');
  const says = (list: string[]): boolean => words.some((word) => list.includes(word));
  return !(
    (w * h < rules.largeFrom && says(rules.large)) ||
    (w * h > rules.smallTo && says(rules.small)) ||
    (shape !== 'round' && says(rules.round))
  );
}
