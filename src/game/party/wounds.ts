import { capital, revealing, rolledEntityOf, type Fact, type Move, type MoveContext } from '../core';
import { conditionFact, creaturesOf, woundFacts, type Creature } from '../creatures';
import { rosterOf } from './roster';

/** One creature of an entry, or a member of the party. */
export type Target = { entry: string; band: string; index: number } | { member: string };

function creatureAt(context: MoveContext, target: Target): [Creature | undefined, number?] {
  if ('member' in target) return [rosterOf(context).members.find(({ key }) => key === target.member)];
  const held = rolledEntityOf(context, target.entry, target.band);
  return [held.is === 'band' ? creaturesOf(context.world, held)[target.index] : undefined, target.index + 1];
}

const treat =
  (target: Target, words: string, factsOf: (one: Creature) => Fact[]): Move =>
  (context) => {
    const [creature, number] = creatureAt(context, target);
    const facts = creature ? factsOf(creature) : [];
    if (!creature || facts.length === 0) return;
    context.logHidden(
      'wound',
      `${capital(creature.one)} ${number ?? ''}`.trim(),
      words,
      ...facts,
      ...revealing(context, 'entry' in target ? target.entry : undefined),
    );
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
