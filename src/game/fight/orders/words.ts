import { DAY, HOUR, ROUND } from '../../../engine/common';
import { MOST_MODIFIER } from '../../../engine/fight';
import { counted } from '../../core';
import { CONDITION_RULES, ruleOf } from '../../creatures';
import { lengthWords } from '../countdowns';
import type { Length } from '../step-text';
import type { Order, Scope } from './order';

// This file reads the small parts of an order: a condition, a length, an amount and a modifier.

/** The commonest of these match on three letters, so that `6 sla` slays foe 6 and does not add six slaadi. */
const CONDITIONS: [RegExp, string][] = [
  [/^(sla(in?|y)?|dead|die[sd]?|kill(ed)?)$/, 'slain'],
  [/^(a?sle(ep?)?|asl|sleeps|sleeping|slept|falls? asleep)$/, 'asleep'],
  [/^(fle(d|es?)?|gone|(runs?|ran)( away| off)?)$/, 'fled'],
  [/^(sur(r[a-z]*)?|yields?)$/, 'surrendered'],
  [/^(held|hold)$/, 'held'],
  [/^web(s|bed)?$/, 'webbed'],
  [/^paral[a-z]*$/, 'paralysed'],
  [/^charm(ed)?$/, 'charmed'],
  [/^poison(ed)?$/, 'poisoned'],
  [/^blind(ed)?$/, 'blinded'],
  [/^stun(ned)?$/, 'stunned'],
  [/^(petrif[a-z]*|stoned|turn(s|ed) to stone)$/, 'petrified'],
  [/^turned$/, 'turned'],
  [/^(unconscious|knocked out)$/, 'unconscious'],
];

export const conditionIn = (word: string): string | undefined =>
  CONDITIONS.find(([pattern]) => pattern.test(word.toLowerCase()))?.[1];

/** The words that name a known condition cannot be part of one of the referee's own, and neither can these. */
const NOT_OWN = /^(and|or|down|up|not)$/;

/** Tests whether some words can be a condition of the referee's own, as "cursed" or "on fire" can. */
export const canBeOwnWord = (words: string): boolean =>
  /^\p{L}[\p{L}'’ -]{2,29}$/u.test(words) &&
  !words.split(' ').some((word) => conditionIn(word) ?? (CONDITION_RULES.has(word) || NOT_OWN.test(word)));

export const UNIT = '(?:r|rds?|rounds?|min|mins|minutes?|t|turns?|h|hours?|days?|weeks?)';

const LENGTH = new RegExp(
  String.raw`^(.*?),? (?:(?:for )?([1-9]\d{0,3} ?|(?:an?|one) )(${UNIT})|for good|permanently)$`,
  'i',
);

/** Splits text such as "web for 3 turns" into its words and its length. A length in rounds ends with its fight. */
export function lengthIn(text: string, { library, world }: Scope): [rest: string, length?: Length] {
  const [, rest, number, typed] = LENGTH.exec(text) ?? [];
  if (!rest) return [text];
  if (!typed) return [rest, { words: 'until it is lifted' }];
  const units = Object.entries({
    round: ROUND,
    minute: 1,
    turn: library.rules('dungeon').turnMinutes,
    hour: HOUR,
    day: DAY,
    week: 7 * DAY,
  });
  const [unit = '', minutes = 0] =
    units.find(([name]) => name.startsWith(typed.charAt(0).toLowerCase())) ?? [];
  const count = Number(number) || 1;
  const endsWithFight = (unit === 'round' && world.fight.current !== undefined) || undefined;
  return [rest, { minutes: count * minutes, endsWithFight, words: `for ${counted(count, unit)}` }];
}

/** Returns how long a condition lasts: as typed, or else as the table of conditions says. Death has no length. */
export function lengthOf({ library, world }: Scope, kind: string, isMember: boolean, typed?: Length): Length {
  const { minutes, endsWithFight, place } = ruleOf(kind);
  const { turnMinutes } = library.rules('dungeon');
  const lasting = (time: number, words = lengthWords(time, turnMinutes)): Length => ({
    minutes: time,
    words: `for ${words}`,
  });
  if (place === 'gone') return { words: '' };
  if (typed) return typed;
  if (minutes) return lasting(minutes);
  if (endsWithFight !== 'everyone' && !(endsWithFight && isMember)) return { words: '' };
  if (world.fight.current) return { endsWithFight: true, words: 'until the fight ends' };
  // With no fight to end it, flight or a stun passes in a turn, while a word of the referee's own stays.
  return CONDITION_RULES.has(kind) ? lasting(turnMinutes, '1 turn') : { words: '' };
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
