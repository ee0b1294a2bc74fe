import type { Fact } from '../core';
import type { Condition, ConditionKind } from './conditions';
import type { Creature } from './creature';

export const conditionFact = (
  { key, one, many, isMember }: Omit<Creature, 'conditions'>,
  condition?: ConditionKind,
  length?: Omit<Condition, 'kind'>,
): Fact => ({
  is: 'condition',
  who: key,
  condition,
  one,
  many,
  isMember,
  ...length,
});

/**
 * Returns the facts for a wound, or for healing if `amount` is negative. The fact holds the uncapped amount,
 * so that the total stays right if an earlier die is overruled.
 */
export function woundFacts(creature: Omit<Creature, 'conditions'>, amount: number): Fact[] {
  const { key, full = Infinity, damage, condition, isMember } = creature;
  const after = Math.max(0, Math.min(full, Math.min(full, damage) + amount));
  const facts: Fact[] =
    !amount || after === damage ? [] : [{ is: 'hurt', who: key, damage: amount, most: creature.full }];
  if (amount > 0 && after === full && condition !== 'slain' && !isMember)
    facts.push(conditionFact(creature, 'slain'));
  if (amount < 0 && condition === 'slain') facts.push(conditionFact(creature));
  return facts;
}
