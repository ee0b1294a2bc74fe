import * as z from 'zod/mini';
import type { EntryId } from '../core';
import { bandSchema, conditionKindSchema, meetingFields } from '../creatures';
import type { FightOutcome } from './outcome-text';

/** A band in a fight. It is a copy, so that rerolling its entry does not change who was fought. */
export const sideSchema = z.object({
  band: bandSchema,
  /** The entry that rolled it, unless it was added by name. */
  from: z.optional(z.string()),
  /** For each of its creatures. */
  experience: z.number(),
  /** The conditions in which a creature yields that experience, by the rules of the day on which it joined. */
  yieldsWhen: z.array(conditionKindSchema),
  /** The indexes of those that were slain before they would have joined, and of those that were only out of it. */
  dead: z.array(z.int()),
  out: z.array(z.int()),
});

export type Side = z.infer<typeof sideSchema>;

export const openingSchema = z.object({
  source: z.optional(z.string()),
  /** The members who were out of it before it began. */
  fallen: z.optional(z.record(z.string(), z.enum(['down', 'slain']))),
  ...meetingFields,
});

export const CAUSES = ['death', 'half', 'leader'] as const;
export type Cause = (typeof CAUSES)[number];

export interface Fight extends z.infer<typeof openingSchema> {
  /** Of the entry that began it, which is its row in the log. */
  id: string;
  began: number;
  round: number;
  initiative?: { party: number; opposition: number };
  sides: Side[];
  /** By foe: the member that the referee has set it on. */
  aims: Record<string, string>;
  /** How many foes can reach one member, where the referee has changed that. */
  each?: number;
  morale: { passes: number; checked: Cause[]; isBroken?: boolean };
}

export interface Ended extends FightOutcome {
  sides: Pick<Side, 'band' | 'dead' | 'from'>[];
}

/** A spell or the like, with a length. */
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
  /** The patrol that was called last, and when it arrives. */
  patrol?: { entry: EntryId; due: number };
}
