import * as z from 'zod/mini';
import type { Checked } from '../../engine/marsh';
import type { Marching } from '../../engine/region';
import { fact, gameTime, rolledEntitySchema, type Fact, type World } from '../core';
import type { periodSchema } from '../party';

export const checkedSchema = z.object({
  period: z.int(),
  due: z.optional(gameTime),
  crossing: z.optional(z.boolean()),
});

/** A check that brought an encounter, which a guide may have rolled again (M4). */
export const checkSchema = rolledEntitySchema('check', {});

export interface MarshState {
  checked?: Checked;
  /** The last travel day on which the daily reroll was used. */
  rerollDay?: number;
  marching: Marching;
  /** The periods marched so far on the journey whose id is `trailOf`. */
  trail: z.infer<typeof periodSchema>[];
  trailOf?: string;
  /** Counts the party's rations. It is undefined while food is not tracked. */
  food?: number;
  /** The last travel day whose morning has been rolled for, and whose food has been eaten. */
  setOutDay?: number;
}

export const MARSH_FACTS = {
  checked: fact(
    { checked: z.optional(checkedSchema) },
    ({ marsh }, { checked }) => (marsh.checked = checked),
    { blocksRevision: true, followsClock: true },
  ),
  reroll: fact({ day: z.optional(z.int()) }, ({ marsh }, { day }) => (marsh.rerollDay = day)),
  marching: fact(
    { marching: z.enum(['usual', 'marching', 'camped']) },
    ({ marsh }, { marching }) => (marsh.marching = marching),
  ),
  setOut: fact({ day: z.int() }, ({ marsh }, { day }) => (marsh.setOutDay = day)),
  food: fact({ rations: z.optional(z.number()) }, ({ marsh }, { rations }) => (marsh.food = rations)),
  /** The rations are negative where the foragers did well, or where food was bought. */
  ate: fact({ rations: z.number() }, ({ marsh }, { rations }) => {
    if (marsh.food !== undefined) marsh.food = Math.max(0, marsh.food - rations);
  }),
};

export function startTrail({ marsh }: World, { journey }: Fact<'journey'>): void {
  if (journey?.id !== marsh.trailOf) Object.assign(marsh, { trail: [], trailOf: journey?.id });
}

export function extendTrail({ marsh }: World, { trail }: Fact<'marched'>): void {
  if (trail) marsh.trail = [...marsh.trail, ...trail];
}
