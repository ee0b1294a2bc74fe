import { grouped } from '../../../engine/common';
import { counted, indefinite, joined, listed, lowerFirst } from '../../core';
import { pluralOf } from '../../creatures';

// These functions fit stored words into the middle of a sentence.

/** Lowers an opening article. A name keeps its capital. */
export const midSentence = (words: string): string => (/^(An?|The) /.test(words) ? lowerFirst(words) : words);

/** Turns "1 troll and 2 ogres" into "a troll and 2 ogres". */
export const creatureWords = (words: string): string =>
  midSentence(words).replace(/(?<=^|, | and | with )1 (\S+)/g, (_, noun: string) => indefinite(noun));

/** Matches what takes no article: a number of things, a plural, a pair, a service or a material. */
const UNCOUNTED =
  /^\d|[^su'’]s\b(?!['’])| and |(?:[^e]ed|armou?r|\bmail|chain|plate|leather|lacquer|rice|\boil|water|wax|salt|else)$/i;

/** Gives a ware or an item an article, if it takes one: "a jug of wine", but "20 arrows" and "chain mail". */
export function thingWords(name: string): string {
  const [head = ''] = name.split(/,| [+−(]| (?:of|with|for|in|under|that|to) /);
  return UNCOUNTED.test(head) ? midSentence(name) : indefinite(name);
}

/** Names each thing once, such as "3 potions" or "a jug of wine (×2)". */
export const countedOnce = (things: string[]): string[] =>
  [...grouped(things, (thing) => thing)].map(([thing, { length }]) => {
    if (length === 1) return thing;
    const [, noun] = /^an? (\p{Ll}+)$/u.exec(thing) ?? [];
    return noun ? counted(length, noun, pluralOf(noun)) : `${thing} (×${length})`;
  });

/** Turns a row such as "Cloudy, strong wind, light rain" into "cloudy, with strong wind and light rain". */
export function weatherWords(row: string): string {
  const [sky, ...rest] = lowerFirst(row).replace(/\.$/, '').split(', ');
  return joined([sky, listed(rest)], ', with ');
}
