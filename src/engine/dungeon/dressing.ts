import type { Rules } from '../packs';
import type { Area } from './plan';

export interface Dressing {
  /** The whole line: what the room was, and something to poke at. */
  dressing: string;
  /** The line's two halves. One with no colon is all detail, about a plain "room". */
  title: string;
  detail: string;
  /** A key of the rules' `furniture`. */
  furniture?: string;
  /** The line speaks of one piece of it, not several. */
  lone?: boolean;
  flooded?: boolean;
}

type Words = Rules['dressing'];

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}-]+/gu) ?? [];

const isListed = (word: string, list: string[]): boolean =>
  list.includes(word) || list.includes(word.replace(/s$/, ''));

const titleOf = (line: string): string | undefined => /^([^:.]{1,40}): \S/.exec(line)?.[1];

/** Everything is read from the line's own words, so a pasted list is fitted and furnished like a shipped one. */
export function readDressing(rules: Words, dressing: string): Dressing {
  const title = titleOf(dressing);
  const detail = dressing.slice(title ? title.length + 2 : 0);
  const words = wordsOf(dressing);
  const kinds = Object.entries(rules.furniture);
  const kindOf = (word: string): string | undefined => kinds.find(([, list]) => isListed(word, list))?.[0];
  // A "filter bed" is no bed, so what is in the room outranks what it is called.
  const piece = wordsOf(detail).find(kindOf) ?? words.find(kindOf);
  return {
    dressing,
    title: title?.replace(/^\p{Lu}(?!.*\p{Lu})/u, (letter) => letter.toLowerCase()) ?? 'room',
    detail: detail.replace(/^./, (letter) => letter.toUpperCase()),
    ...(piece && { furniture: kindOf(piece), lone: !piece.endsWith('s') }),
    ...(words.some((word) => isListed(word, rules.flooded)) && { flooded: true }),
  };
}

/** Whether a line's title could be said of the area: no hall in a cupboard, and no rotunda with corners. */
export function suits(rules: Words, { w, h, shape }: Area, line: string): boolean {
  const words = wordsOf(titleOf(line) ?? '');
  const says = (list: string[]): boolean => words.some((word) => list.includes(word));
  return !(
    (w * h < rules.largeFrom && says(rules.large)) ||
    (w * h > rules.smallTo && says(rules.small)) ||
    (shape !== 'round' && says(rules.round))
  );
}
