import * as z from 'zod/mini';
import type { EntryId } from '../core';
import { bandSchema, conditionKindSchema, meetingFields } from '../creatures';
import type { FightOutcome } from './outcome-text';

/** A band in a fight. It is a copy, so that rerolling its entry does not change who was fought. */
export const sideSchema = z.object({
  band: bandSchema,
  /** This is the entry that rolled the band. It is absent if the referee added the band by name. */
  from: z.optional(z.string()),
  /** Each creature of the band is worth this much experience. */
  experience: z.number(),
  /** A creature yields experience in these conditions. They are stored so that rule changes do not apply. */
  yieldsWhen: z.array(conditionKindSchema),
  /** These index the creatures that were already dead, or already unable to act, when the band joined. */
  dead: z.array(z.int()),
  out: z.array(z.int()),
  /** The indexes of those that yielded their experience in an earlier fight, and have recovered since. */
  counted: z.optional(z.array(z.int())),
});

export type Side = z.infer<typeof sideSchema>;

export const openingSchema = z.object({
  source: z.optional(z.string()),
  /** These members were already down or dead when the fight began. */
  fallen: z.optional(z.record(z.string(), z.enum(['down', 'slain']))),
  ...meetingFields,
});

export const CAUSES = ['death', 'half', 'leader'] as const;
export type Cause = (typeof CAUSES)[number];

export interface Fight extends z.infer<typeof openingSchema> {
  /** This is the id of the entry that began the fight, which is its row in the log. */
  id: string;
  began: number;
  round: number;
  initiative?: { party: number; opposition: number };
  sides: Side[];
  /** Maps a foe's key to the member that the referee has told it to attack. */
  aims: Record<string, string>;
  /** This overrides how many foes can attack one member. */
  each?: number;
  morale: { passes: number; checked: Cause[]; isBroken?: boolean };
}

export interface Ended extends FightOutcome {
  sides: Pick<Side, 'band' | 'dead' | 'from'>[];
}

/** An effect is a spell or the like that ends at a set game time. */
export interface Effect {
  name: string;
  until: number;
}

export interface FightState {
  current?: Fight;
  /** The fights that are over, by the entry that began each. */
  ended: Map<EntryId, Ended>;
  /** The effects that are running, and those that ended when the clock last moved. */
  effects: Effect[];
  /** The keys of the creatures that have yielded their experience and are still alive. */
  spared: Set<string>;
  /** The patrol that was called last, and when it arrives. */
  patrol?: { entry: EntryId; due: number };
}
