import type { Dice } from '../dice';
import { canGive, Reader, type Library } from '../library';
import type { Row } from '../packs';

const TAG = /^([a-z]+): /;

export const wordsOf = (text = ''): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** Returns the first key of `kinds` that lists a prefix of any word in the text. */
export function kindOf(kinds: Record<string, string[]>, text?: string): string | undefined {
  const words = ` ${wordsOf(text).join(' ')} `;
  return Object.entries(kinds).find(([, list]) => list.some((word) => words.includes(` ${word}`)))?.[0];
}

/** Returns a test for whether a row has no tag, or one that is one of `words`. */
export const suiting =
  (words: string[]) =>
  ({ text }: Row): boolean => {
    const tag = TAG.exec(text)?.[1];
    return !tag || words.includes(tag);
  };

export const untagged = (text: string): string => text.replace(TAG, '');

/**
 * Rolls a row that suits `about`. A tagged row such as "food: a fat eel" suits only that word, and an
 * untagged row suits anything. The throw's name includes `about`, so it is rerolled when that changes.
 */
export function rollLine(library: Library, dice: Dice, id: string, about?: string): string {
  const [table, words] = [library.table(id), wordsOf(about)];
  const suits = suiting(words);
  const name = [id, ...words].join('-');
  const { row } = dice.draw(name, table, about && canGive(table, suits) ? { among: suits } : {});
  return untagged(new Reader(library).row(dice.at(name).at(row.id), table, row));
}
