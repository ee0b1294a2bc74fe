import { counted, type World } from '../core';
import { creatureKey, currentBand, type Band } from './bands';
import { canAct, conditionsOf, isDead, type Condition, type ConditionKind } from './conditions';

/** One creature, or one member of the party, as it stands now. */
export interface Creature {
  key: string;
  one: string;
  many: string;
  /** These are its maximum and current hit points. A member whose total was never entered has neither. */
  full?: number;
  hp?: number;
  damage: number;
  conditions: Condition[];
  /** This is for display: "slain" if it is, or else its newest condition. Rules use `conditions`. */
  condition?: ConditionKind;
  isMember?: true;
}

export type Monster = Creature & { full: number; hp: number };

export const withConditions = (conditions: Condition[]): Pick<Creature, 'conditions' | 'condition'> => ({
  conditions,
  condition: isDead({ conditions }) ? 'slain' : conditions.at(-1)?.kind,
});

export const creaturesOf = (world: World, band: Pick<Band, 'id' | 'hitPoints' | 'one' | 'many'>): Monster[] =>
  currentBand(world, band).hitPoints.map((full, index) => {
    const key = creatureKey(band, index);
    const damage = world.creatures.damage.get(key) ?? 0;
    const state = withConditions(damage >= full ? [{ kind: 'slain' }] : conditionsOf(world, key));
    return { key, one: band.one, many: band.many, full, hp: Math.max(0, full - damage), damage, ...state };
  });

/** Tests whether none of a band can still act. */
export const isBeaten = (world: World, band: Band): boolean => !creaturesOf(world, band).some(canAct);

/** Counts those of a band who would be met again: the living, since those that fled come back. */
export const survivorCount = (world: World, band: Band): number =>
  creaturesOf(world, band).filter((creature) => !isDead(creature)).length;

/** Names those of a band who are still there: "1 orc". */
export const survivorWords = (world: World, band: Band): string =>
  counted(survivorCount(world, band), band.one, band.many);

/** Tests whether the party has met a band, or done anything to one of its creatures. */
export const isBandPlayed = (world: World, band: Band): boolean =>
  world.creatures.met.has(band.id) ||
  creaturesOf(world, band).some(({ damage, conditions }) => damage > 0 || conditions.length > 0);
