import { capital } from '../../display/words';
import { creaturesOf, memberOf, type Creature } from '../creatures';
import type { Move, MoveContext } from '../desk';
import type { Fact } from '../facts';
import type { Condition } from '../world';
import { rolledEntityOf } from './follow-up';

export const conditionFact = ({ key, one, many, isMember }: Creature, condition?: Condition): Fact => ({
  is: 'condition',
  who: key,
  condition,
  one,
  many,
  isMember,
});

/** A negative amount heals. The fact holds the whole of it, so that it still adds up if an earlier die is overruled. */
export function woundFacts(creature: Creature, amount: number): Fact[] {
  const { key, full = Infinity, damage, condition, isMember } = creature;
  const after = Math.max(0, Math.min(full, Math.min(full, damage) + amount));
  const facts: Fact[] =
    !amount || after === damage ? [] : [{ is: 'hurt', who: key, damage: amount, most: creature.full }];
  if (amount > 0 && after === full && condition !== 'slain' && !isMember)
    facts.push(conditionFact(creature, 'slain'));
  if (amount < 0 && condition === 'slain') facts.push(conditionFact(creature));
  return facts;
}

/** One creature of an entry, or a member of the party. */
export type Target = { entry: string; band: string; index: number } | { member: string };

function creatureAt(context: MoveContext, target: Target): [Creature | undefined, number?] {
  if ('member' in target) {
    const thing = context.get('things', target.member);
    return [thing?.is === 'member' ? memberOf(context.world, thing) : undefined];
  }
  const held = rolledEntityOf(context, target.entry, target.band);
  return [held.is === 'band' ? creaturesOf(context.world, held)[target.index] : undefined, target.index + 1];
}

const treat =
  (target: Target, words: string, factsOf: (one: Creature) => Fact[]): Move =>
  (context) => {
    const [creature, number] = creatureAt(context, target);
    const facts = creature ? factsOf(creature) : [];
    if (!creature || facts.length === 0) return;
    context.record('wound', `${capital(creature.one)} ${number ?? ''}`.trim(), words, ...facts);
  };

export const wound = (target: Target, amount: number): Move =>
  treat(target, amount > 0 ? `${amount} damage` : `${-amount} healed`, (one) => woundFacts(one, amount));

export const setHitPoints = (target: Target, hp: number): Move =>
  treat(target, `${hp} hit points`, (one) => woundFacts(one, (one.hp ?? hp) - hp));

export const strikeOut = (target: Target): Move =>
  treat(target, 'struck out', (one) => [conditionFact(one, 'slain')]);

export const bringBackCreature = (target: Target): Move =>
  treat(target, 'brought back', (one) =>
    one.hp === 0 ? woundFacts(one, -(one.full ?? 1)) : [conditionFact(one)],
  );
