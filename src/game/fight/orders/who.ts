import { isPresent } from '../../creatures';
import { plainName, type Member } from '../../party';
import type { Foe } from '../foes';
import type { FightStatus } from '../status';
import type { Order } from './order';

// This file parses who an order begins with: foes by number, or members of the party by name.

/** A dash with a space before it makes a range only if more follows: `7 - 5` is damage, `1 - 6 14` is not. */
const RANGE = String.raw`\d+(?:[-–]\d+| to \d+| ?[-–] ?\d+(?=,| (?!(?:hp|dmg|damage|saves?\b.*)$)))?`;
const LIST = new RegExp(String.raw`^(all|${RANGE}(?:(?: ?, ?| and )${RANGE})*)(?:[:,]? |(?=\+)|$)(.*)$`, 'i');

/** Parses a leading list of foes, such as `7`, `1,3,5-7` or `all`. A bad number gives a message instead. */
export function foesIn(text: string, { foes }: FightStatus): [Foe[] | string, rest: string] | undefined {
  const [, list, rest = ''] = LIST.exec(text.replace(/^#(?=\d)/, '')) ?? [];
  if (!list) return undefined;
  if (/^all/i.test(list)) return [foes.some(isPresent) ? foes.filter(isPresent) : 'No foe is left.', rest];
  const ranges = list.split(/,|and/i).map((part) => part.split(/[-–]|to/i).map(Number));
  const wrong = ranges.flat().find((number) => !foes[number - 1]);
  if (wrong !== undefined) return [`There is no foe ${wrong}.`, rest];
  const isIn = ({ number }: Foe): boolean =>
    ranges.some((ends) => number >= Math.min(...ends) && number <= Math.max(...ends));
  return [foes.filter(isIn), rest];
}

/** A member's number is part of the name, as in "Member 2", but a signed one is always an amount. */
const isSigned = (word: string): boolean => /^[-+−–]/.test(word);

/** A man of a squad answers to his own name and to the squad's, as "archer" and "archers". */
const namesOf = ({ one, record }: Member): string[] =>
  [one.replace(/ #\d+$/, ''), record.name].map(plainName);

export interface NamedMembers {
  members: Member[];
  rest: string;
  /** The typed words are whole words of the name, and not only a beginning. */
  isWholeWord: boolean;
}

/** Picks one of several namesakes, if the rest of an order starts with a number such as "#2". */
export function withNumberPicked(members: Member[], text: string): Omit<NamedMembers, 'isWholeWord'> {
  const [, number, rest = ''] = /^(#\d+) ?(.*)$/.exec(text) ?? [];
  const picked = members.filter(({ one }) => one.endsWith(` ${number}`));
  return picked.length > 0 ? { members: picked, rest } : { members, rest: text };
}

/**
 * Finds the members whose name matches the most leading words. It tries the whole name, then its start, then
 * the start of a later word.
 */
export function membersIn(text: string, { members }: FightStatus): NamedMembers | undefined {
  // A number may be typed against the name, as in `ss-1` or `br#2`, but `d6` is dice.
  const words = text.replace(/(?<=(?:^| )(?!d\d)\p{L}+)(?:[-+−–]?\d+$|#\d)/u, ' $&').split(' ');
  const isWhole = (name: string, said: string): boolean => name === said;
  const tests = [
    isWhole,
    (name: string, said: string): boolean => name.startsWith(said),
    (name: string, said: string): boolean => name.includes(said),
  ];
  const names = new Map(members.map((member) => [member, namesOf(member)]));
  for (let length = words.length; length > 0; length--) {
    const [said, last] = [plainName(words.slice(0, length).join(' ')), words[length - 1] ?? ''];
    if (isSigned(last)) continue;
    for (const fits of /^#?\d+$/.test(last) ? [isWhole] : tests) {
      const those = members.filter((member) => names.get(member)?.some((name) => fits(name, said)));
      if (those.length === 0) continue;
      const isWholeWord = those.some((member) =>
        names.get(member)?.some((name) => `${name} `.includes(`${said} `)),
      );
      // A comma after the name stays with the rest, since it may lead to another name.
      const rest = `${last.endsWith(',') ? ', ' : ''}${words.slice(length).join(' ')}`;
      return { ...withNumberPicked(those, rest), isWholeWord };
    }
  }
  return undefined;
}

/** Asks which is meant, unless the members are one person or one squad. */
export function whichOf(members: Member[]): Order | undefined {
  const firsts = members.filter(({ record }, index) => members[index - 1]?.record !== record);
  const names = firsts.map(({ one, record }) => (record.count ? record.name : one));
  return firsts.length > 1 ? { says: `${names.join(' or ')}?` } : undefined;
}

/** Parses a leading list of members, such as `brann`, `brann, tam and foot` or `party`. Each name gives one group. */
export function groupsIn(
  text: string,
  status: FightStatus,
): { groups: Member[][]; rest: string; isWholeWord: boolean } | undefined {
  const [, afterAll] = /^(?:(?:all |the )?party|everyone) (.+)$/i.exec(text) ?? [];
  if (afterAll && status.lines.length > 0)
    return { groups: status.lines.map(({ members }) => members), rest: afterAll, isWholeWord: true };
  const first = membersIn(text, status);
  if (!first) return undefined;
  const [, link, after = first.rest] = /^(, ?(?:and )?|and )(.*)$/i.exec(first.rest) ?? [];
  const others = link ? groupsIn(after, status) : undefined;
  const rest = others?.rest ?? first.rest.replace(/^, ?/, '');
  return {
    groups: [first.members, ...(others?.groups ?? [])],
    rest,
    isWholeWord: (others ?? first).isWholeWord,
  };
}
