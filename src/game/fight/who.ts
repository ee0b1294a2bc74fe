import { searchable } from '../core';
import { isPresent } from '../creatures';
import type { Member } from '../party';
import type { Foe } from './foes';
import type { FightStatus } from './status';

// This file parses who an order begins with: foes by number, or a member of the party by name.

/** A dash with a space before it makes a range only if more follows: `7 - 5` is damage, `1 - 6 14` is not. */
const RANGE = String.raw`\d+(?:[-–]\d+| to \d+| ?[-–] ?\d+(?=,| (?!(?:hp|dmg|damage)$)))?`;
const LIST = new RegExp(String.raw`^(all|${RANGE}(?:(?: ?, ?| and )${RANGE})*)(?:[:,]? |(?=\+)|$)(.*)$`, 'i');

/** Parses a leading list of foes, such as `7`, `1,3,5-7` or `all`. A bad number gives a message instead. */
export function foesIn(text: string, { foes }: FightStatus): [Foe[] | string, rest: string] | undefined {
  const [, list, rest = ''] = LIST.exec(text) ?? [];
  if (!list) return undefined;
  if (/^all/i.test(list)) return [foes.some(isPresent) ? foes.filter(isPresent) : 'No foe is left.', rest];
  const ranges = list.split(/,|and/i).map((part) => part.split(/[-–]|to/i).map(Number));
  const wrong = ranges.flat().find((number) => !foes[number - 1]);
  if (wrong !== undefined) return [`There is no foe ${wrong}.`, rest];
  const isIn = ({ number }: Foe): boolean =>
    ranges.some((ends) => number >= Math.min(...ends) && number <= Math.max(...ends));
  return [foes.filter(isIn), rest];
}

/** Unicode normalisation does not split these letters into a plain letter and an accent. */
const PLAIN: Record<string, string> = { ø: 'o', æ: 'ae', œ: 'oe', ð: 'd', đ: 'd', þ: 'th', ł: 'l', ß: 'ss' };

const plainName = (name: string): string =>
  ` ${searchable(name).trim() || name}`.replace(/./g, (letter) => PLAIN[letter] ?? letter);

/** A member's number is part of the name, as in "Member 2", but a signed one is always an amount. */
const isSigned = (word: string): boolean => /^[-+−–]/.test(word);

/**
 * Finds the members whose name matches the most leading words. It tries the whole name, then its start, then
 * the start of a later word. If several match, the referee must say which.
 */
export function membersIn(text: string, { members }: FightStatus): [Member[], rest: string] | undefined {
  const words = text.replace(/(?<=\p{L})[-+−–]?\d+$/u, ' $&').split(' ');
  const isWhole = (name: string, said: string): boolean => name === said;
  const tests = [
    isWhole,
    (name: string, said: string): boolean => name.startsWith(said),
    (name: string, said: string): boolean => name.includes(said),
  ];
  for (let length = words.length; length > 0; length--) {
    const [said, last] = [plainName(words.slice(0, length).join(' ')), words[length - 1] ?? ''];
    if (isSigned(last)) continue;
    for (const fits of /^\d+$/.test(last) ? [isWhole] : tests) {
      const those = members.filter(({ one }) => fits(plainName(one), said));
      if (those.length > 0) return [those, words.slice(length).join(' ')];
    }
  }
  return undefined;
}
