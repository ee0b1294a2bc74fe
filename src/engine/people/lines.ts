import type { Dice } from '../dice';
import { canGive, Reader, type Library } from '../library';
import type { Row } from '../packs';

const TAG = /^([a-z]+): /;

export const wordsOf = (text = ''): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** The first kind that lists the beginning of one of the text's words. */
export function kindOf(kinds: Record<string, string[]>, text?: string): string | undefined {
  const words = ` ${wordsOf(text).join(' ')} `;
  return Object.entries(kinds).find(([, list]) => list.some((word) => words.includes(` ${word}`)))?.[0];
}

/**
 * A line that suits `about`: "food: a fat eel" suits only food, and a line with no tag suits anything. The
 * throw is named for what it had to suit, so that it is thrown afresh when that changes.
 */
export function rollLine(library: Library, dice: Dice, id: string, about?: string): string {
  const [table, words] = [library.table(id), wordsOf(about)];
  const suits = ({ text }: Row): boolean => {
    const tag = TAG.exec(text)?.[1];
    return !tag || words.includes(tag);
  };
  const name = [id, ...words].join('-');
  const { row } = dice.draw(name, table, about && canGive(table, suits) ? { among: suits } : {});
  return new Reader(library).row(dice.at(name).at(row.id), table, row).replace(TAG, '');
}
