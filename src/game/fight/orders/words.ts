import { DAY, HOUR, ROUND } from '../../../engine/common';
import { MOST_MODIFIER } from '../../../engine/fight';
import { counted } from '../../core';
import { ruleOf } from '../../creatures';
import { lengthWords } from '../countdowns';
import type { Length } from '../step-text';
import type { Order, Scope } from './order';

// This file reads the small parts of an order: a condition, a length, an amount and a modifier.

/** The oldest of these match on three letters, so that `6 sla` slays foe 6 and does not add six slaadi. */
const CONDITIONS: [RegExp, string][] = [
  [/^(sla(in?|y)?|dead|die[sd]?|kill(ed)?)$/, 'slain'],
  [/^(a?sle(ep?)?|asl|sleeps|sleeping|slept)$/, 'asleep'],
  [/^(fle(d|es?)?|runs?|ran)$/, 'fled'],
  [/^(sur(r[a-z]*)?|yields?)$/, 'surrendered'],
  [/^(held|hold)$/, 'held'],
  [/^web(s|bed)?$/, 'webbed'],
  [/^paral[a-z]*$/, 'paralysed'],
  [/^charm(ed)?$/, 'charmed'],
  [/^poison(ed)?$/, 'poisoned'],
  [/^blind(ed)?$/, 'blinded'],
  [/^stun(ned)?$/, 'stunned'],
  [/^(petrif[a-z]*|stoned)$/, 'petrified'],
  [/^turned$/, 'turned'],
];

export const conditionIn = (word: string): string | undefined =>
  CONDITIONS.find(([pattern]) => pattern.test(word.toLowerCase()))?.[1];

const LENGTH =
  /^(.*?),? (?:(?:for )?([1-9]\d{0,3}) ?(r|rounds?|t|turns?|h|hours?|d|days?)|for good|permanently)$/i;

/** Splits text such as "web for 3 turns" into its words and its length. A length in rounds ends with its fight. */
export function lengthIn(text: string, { library, world }: Scope): [rest: string, length?: Length] {
  const [, rest, count, typed] = LENGTH.exec(text) ?? [];
  if (!rest) return [text];
  if (!typed) return [rest, { words: 'until it is lifted' }];
  const units = Object.entries({
    round: ROUND,
    turn: library.rules('dungeon').turnMinutes,
    hour: HOUR,
    day: DAY,
  });
  const [unit = '', minutes = 0] =
    units.find(([name]) => name.startsWith(typed.charAt(0).toLowerCase())) ?? [];
  const endsWithFight = (unit === 'round' && world.fight.current !== undefined) || undefined;
  return [
    rest,
    { minutes: Number(count) * minutes, endsWithFight, words: `for ${counted(Number(count), unit)}` },
  ];
}

/** Returns how long a condition lasts: as typed, or else as the table of conditions says. Death has no length. */
export function lengthOf({ library, world }: Scope, kind: string, isMember: boolean, typed?: Length): Length {
  const { minutes, endsWithFight, place } = ruleOf(kind);
  if (place === 'gone') return { words: '' };
  if (typed) return typed;
  if (minutes) return { minutes, words: `for ${lengthWords(minutes, library.rules('dungeon').turnMinutes)}` };
  const isForFight = world.fight.current && (endsWithFight === 'everyone' || (endsWithFight && isMember));
  return isForFight ? { endsWithFight: true, words: 'until the fight ends' } : { words: '' };
}

/** Reads an amount of damage: `5`, `-5` and `5 damage` wound, while `+5` and `heal 1d6` heal. */
export function amountIn(text: string): { amount: string; heals: boolean } | undefined {
  const [, heals, amount] =
    /^(?:(\+|heals?)|[-−–]|takes?)? ?(\d{1,4}|\d{0,2}d\d{1,3}(?: ?[-+] ?\d{1,3})?) ?(?:hp|dmg|damage)?$/i.exec(
      text,
    ) ?? [];
  return amount === undefined
    ? undefined
    : { amount: amount.replaceAll(' ', ''), heals: heals !== undefined };
}

/** Matches a modifier to a d20, which always has its sign. */
export const MODIFIER = String.raw`[-+−–] ?\d+`;

/** Returns a typed modifier, or an order that refuses it if it is too large. */
export function modifierFrom(typed: string | undefined): number | undefined | Order {
  const modifier = Number(typed?.replace(/[−–]/, '-').replace(' ', '') ?? 0);
  if (Math.abs(modifier) > MOST_MODIFIER)
    return { says: `A modifier is at most ${MOST_MODIFIER}, up or down.` };
  return modifier || undefined;
}
