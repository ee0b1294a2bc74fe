import { isDice } from '../../../engine/notation';
import { capital, joined } from '../../core';
import {
  canAct,
  CONDITION_RULES,
  hasCondition,
  hasForLonger,
  isDead,
  isGone,
  isPresent,
  kindsAmong,
  ruleOf,
} from '../../creatures';
import type { Fighter } from '../foes';
import { conditionWords, recoveryWords, whoWords, woundWords } from '../step-text';
import { afflict, endingOf, hurt, hurtByDice, kindsLiftedByUp, recover } from '../treatments';
import type { Order, Scope } from './order';
import { amountIn, canBeOwnWord, conditionIn, lengthIn, lengthOf } from './words';

// This file reads an order of damage, healing or a condition, for foes and members alike.

export interface Treatment extends Order {
  /** The order would put these fighters out of the fight, in this condition. It lets a morale check be foreseen. */
  losses?: { fighters: Fighter[]; condition: string };
}

/** Says why an order can reach none of these fighters. */
function refusal(all: Fighter[]): Order {
  const [only] = all;
  if (!only || all.length > 1) return { says: 'None of them is standing.' };
  const revival = only.isMember && isDead(only) && 'Only “up” brings the dead back.';
  return { says: joined([`${capital(conditionWords(all, only.condition ?? 'unhurt'))}.`, revival], ' ') };
}

function wounding(all: Fighter[], rest: string): Treatment | undefined {
  const { amount, heals = false } = amountIn(rest) ?? {};
  if (amount === undefined) return undefined;
  // Healing brings back one slain foe that is named alone, as a troll needs. It never raises a member.
  const canHeal = (one: Fighter): boolean => (all.length === 1 && !one.isMember) || !isGone(one);
  const those = all.filter(heals ? canHeal : isPresent);
  if (those.length === 0) return refusal(all);
  if (isDice(amount))
    return {
      says: `Throw ${amount}, as ${heals ? 'healing for' : 'damage to'} ${whoWords(those)}.`,
      move: hurtByDice(those, amount, heals),
    };
  const damage = Number(amount) * (heals ? -1 : 1);
  if (!damage) return { says: 'That is no damage.' };
  return {
    says: `${capital(woundWords(those, damage))}.`,
    move: hurt(those, damage),
    losses: { fighters: those.filter(({ hp = Infinity }) => hp <= damage), condition: 'slain' },
  };
}

function recovering(all: Fighter[], rest: string): Order | undefined {
  const [, word] = /^(?:not|no longer) (.+)$/i.exec(rest) ?? [];
  const isUp = /^(up|awake|(wakes?|gets?)( up)?|back|ok|freed?|alive)$/i.test(rest);
  if (!word && !isUp && !/^cured?$/i.test(rest)) return undefined;
  // Only one who is named alone is brought back from the dead.
  const reached = all.filter((one) => !isGone(one) || (isUp && all.length === 1));
  if (reached.length === 0) return refusal(all);
  const named = word && (conditionIn(word) ?? word.toLowerCase());
  const those = named ? reached.filter((one) => hasCondition(one, named)) : reached;
  if (those.length === 0)
    return { says: `${capital(whoWords(reached))} ${reached.length > 1 ? 'are' : 'is'} not ${named}.` };
  const lifted = isUp ? kindsLiftedByUp(those) : kindsAmong(those);
  const kinds = named ? [named] : lifted;
  if (kinds.length === 0 && !isUp) return { says: 'There is nothing to cure.' };
  return { says: `${capital(recoveryWords(those, kinds))}.`, move: recover(those, kinds, isUp) };
}

function afflicting(all: Fighter[], rest: string, scope: Scope, isOwnWord: IsOwnWord): Treatment | undefined {
  const [phrase, typed] = lengthIn(rest, scope);
  const [, verb, words = ''] = /^(?:(is|are|has|have) )?(.*)$/.exec(phrase.toLowerCase()) ?? [];
  const isOwn = canBeOwnWord(words) && (verb !== undefined || isOwnWord(words));
  const kind = conditionIn(words) ?? (isOwn ? words : undefined);
  if (!kind) return undefined;
  // An order for several skips the dead and the absent, and only those who can act can run or give up.
  const isAble = (one: Fighter): boolean => {
    if (all.length === 1) return isPresent(one) || (kind === 'slain' && !isDead(one));
    return ruleOf(kind).isChosen ? canAct(one) : isPresent(one);
  };
  const reached = all.filter(isAble);
  if (reached.length === 0) return refusal(all);
  const length = lengthOf(scope, kind, reached[0]?.isMember === true, typed);
  const those = reached.filter((one) => !hasForLonger(one, kind, endingOf(scope, length)));
  if (those.length === 0)
    return {
      says: `${capital(conditionWords(reached, kind))} for longer already. To shorten it, first type “not ${kind}”.`,
    };
  const aside = !CONDITION_RULES.has(kind) && 'A word of your own stops nobody acting.';
  return {
    says: joined([`${capital(conditionWords(those, kind, length))}.`, aside], ' '),
    move: afflict(those, kind, length),
    losses: { fighters: ruleOf(kind).canAct ? [] : those, condition: kind },
  };
}

/** Tests whether words that name no condition are meant as one, and not as a creature or a slip of the keys. */
export type IsOwnWord = (words: string) => boolean;

export const treating = (
  all: Fighter[],
  rest: string,
  scope: Scope,
  isOwnWord: IsOwnWord,
): Treatment | undefined =>
  wounding(all, rest) ??
  recovering(all, rest.replace(/^(is|are) /i, '')) ??
  afflicting(all, rest, scope, isOwnWord);
