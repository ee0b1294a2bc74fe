import * as z from 'zod/mini';
import type { World } from '../core';

interface ConditionRule {
  /** A creature that cannot act makes no attack, gives no chase and holds no room. */
  canAct: boolean;
  /** One that is present can still be struck, and must still make saves. */
  isPresent: boolean;
  /** A foe that ends a fight in this condition has been overcome. */
  yieldsExperience: boolean;
}

export const conditionKindSchema = z.enum(['slain', 'asleep', 'fled', 'surrendered']);
export type ConditionKind = z.infer<typeof conditionKindSchema>;

/** What each kind of condition means. Every rule that depends on a condition asks this table. */
export const CONDITION_RULES: Record<ConditionKind, ConditionRule> = {
  slain: { canAct: false, isPresent: false, yieldsExperience: true },
  asleep: { canAct: false, isPresent: true, yieldsExperience: true },
  fled: { canAct: false, isPresent: false, yieldsExperience: false },
  surrendered: { canAct: false, isPresent: true, yieldsExperience: true },
};

export interface Condition {
  kind: ConditionKind;
  /** The game time at which it ends by itself. Without one, it lasts until it is lifted. */
  until?: number;
  /** This labels the countdown of a timed condition, such as "Gnolls 1–3 asleep". */
  label?: string;
}

interface Afflicted {
  conditions: readonly Condition[];
}

export const canAct = ({ conditions }: Afflicted): boolean =>
  conditions.every(({ kind }) => CONDITION_RULES[kind].canAct);

export const isPresent = ({ conditions }: Afflicted): boolean =>
  conditions.every(({ kind }) => CONDITION_RULES[kind].isPresent);

export const hasCondition = ({ conditions }: Afflicted, ...kinds: readonly ConditionKind[]): boolean =>
  conditions.some(({ kind }) => kinds.includes(kind));

export const isDead = (creature: Afflicted): boolean => hasCondition(creature, 'slain');

/** Returns a creature's conditions that have not ended, oldest first. */
export const conditionsOf = ({ creatures, clock }: World, key: string): Condition[] =>
  (creatures.conditions.get(key) ?? []).filter(({ until = Infinity }) => until > clock.time);
