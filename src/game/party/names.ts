import { searchable } from '../core';

/** Unicode normalisation does not split these letters into a plain letter and an accent. */
const PLAIN: Record<string, string> = { ø: 'o', æ: 'ae', œ: 'oe', ð: 'd', đ: 'd', þ: 'th', ł: 'l', ß: 'ss' };

/** Returns a name as any keyboard can type it, with a space before each word. */
export const plainName = (name: string): string =>
  ` ${searchable(name).trim() || name}`.replace(/./g, (letter) => PLAIN[letter] ?? letter);
