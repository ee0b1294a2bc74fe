import type { Fact } from '../core';
import type { Condition } from './conditions';
import type { Creature } from './creature';

type Sufferer = Omit<Creature, 'conditions'>;

/** Returns the fact that gives a creature a condition. With no `condition`, it lifts all that the creature has. */
export const conditionFact = (
  { key, one, many, isMember }: Sufferer,
  condition?: string,
  ending?: Omit<Condition, 'kind'>,
): Fact => ({ is: 'condition', who: key, condition, one, many, isMember, ...ending });

export const recoveryFact = ({ key }: Sufferer, condition: string): Fact => ({
  is: 'recovered',
  who: key,
  condition,
});

/**
 * Returns the facts for a wound, or for healing if `amount` is negative. The fact holds the uncapped amount,
 * so that the total stays right if an earlier die is overruled. Only a foe dies of its wounds, or lives again
 * when it is healed.
 */
export function woundFacts(creature: Sufferer, amount: number): Fact[] {
  const { key, full = Infinity, damage, condition, isMember } = creature;
  const after = Math.max(0, Math.min(full, Math.min(full, damage) + amount));
  const facts: Fact[] =
    !amount || after === damage ? [] : [{ is: 'hurt', who: key, damage: amount, most: creature.full }];
  if (isMember) return facts;
  if (amount > 0 && after === full && condition !== 'slain') facts.push(conditionFact(creature, 'slain'));
  if (amount < 0 && condition === 'slain') facts.push(conditionFact(creature));
  return facts;
}
