import * as z from 'zod/mini';
import { travelDayOf } from '../../engine/common';
import type { Checked } from '../../engine/marsh';
import { hexSchema, type Marching } from '../../engine/region';
import { fact, gameTime, ONLY_ADDS, rolledEntitySchema, type Fact, type World } from '../core';
import type { periodSchema } from '../party';
import { passedSchema } from './passing';

export const checkedSchema = z.object({
  period: z.int(),
  due: z.optional(gameTime),
  crossing: z.optional(z.boolean()),
});

/** A check that brought an encounter, which a guide may have rolled again (M4). */
export const checkSchema = rolledEntitySchema('check', {});

const restOfHexSchema = z.object({ hexes: z.number(), strays: z.optional(z.enum(['left', 'right'])) });

/** The share of its hex that the party has yet to walk. `strays` is the side to which it is about to stray. */
export type RestOfHex = z.infer<typeof restOfHexSchema>;

export interface MarshState {
  checked?: Checked;
  /** The time at which the last march stopped. */
  marchedUntil?: number;
  /** This is set if a journey was ended partway through a hex. The next one starts by walking it. */
  restOfHex?: RestOfHex;
  /** The last travel day on which the daily reroll was used. */
  rerollDay?: number;
  marching: Marching;
  /** The periods marched so far on the journey whose id is `trailOf`. */
  trail: z.infer<typeof periodSchema>[];
  trailOf?: string;
  /** The miles made on the last travel day on which the party followed a route. */
  lastDay?: { day: number; miles: number };
  /** Counts the party's rations. It is undefined while food is not tracked. */
  food?: number;
  /** The last travel day whose morning has been rolled for, and whose food has been eaten. */
  setOutDay?: number;
}

export const MARSH_FACTS = {
  checked: fact(
    { checked: z.optional(checkedSchema) },
    ({ marsh, clock }, { checked }) => Object.assign(marsh, { checked, marchedUntil: clock.time }),
    { blocksRevision: true, followsClock: true },
  ),
  halted: fact({ rest: restOfHexSchema }, ({ marsh }, { rest }) => (marsh.restOfHex = rest)),
  reroll: fact({ day: z.optional(z.int()) }, ({ marsh }, { day }) => (marsh.rerollDay = day)),
  marching: fact(
    { marching: z.enum(['usual', 'marching', 'camped']) },
    ({ marsh }, { marching }) => (marsh.marching = marching),
  ),
  /** The places that a march passed. It changes nothing. */
  passed: fact({ places: z.array(passedSchema) }, () => undefined, { describesRow: true, ...ONLY_ADDS }),
  /** The entry came of the party's arriving in a hex by this march. It changes nothing. */
  reached: fact({ march: z.string(), hex: hexSchema }, () => undefined, ONLY_ADDS),
  setOut: fact({ day: z.int() }, ({ marsh }, { day }) => (marsh.setOutDay = day)),
  food: fact({ rations: z.optional(z.number()) }, ({ marsh }, { rations }) => (marsh.food = rations)),
  /** The rations are negative where the foragers did well, or where food was bought. */
  ate: fact({ rations: z.number() }, ({ marsh }, { rations }) => {
    if (marsh.food !== undefined) marsh.food = Math.max(0, marsh.food - rations);
  }),
};

/** A period's check no longer stands once the clock is set back into the hours that it covered. */
export function forgetCheck({ marsh }: World, { time }: Fact<'clock'>): void {
  if (time < (marsh.marchedUntil ?? 0)) marsh.checked = undefined;
}

export function followJourney({ marsh }: World, { journey }: Fact<'journey'>): void {
  marsh.restOfHex = undefined;
  if (journey?.id !== marsh.trailOf) Object.assign(marsh, { trail: [], trailOf: journey?.id });
}

export function extendTrail({ marsh }: World, { trail }: Fact<'marched'>): void {
  if (!trail) return;
  marsh.trail = [...marsh.trail, ...trail];
  for (const { time, miles } of trail) {
    const day = travelDayOf(time);
    marsh.lastDay = { day, miles: milesOn(marsh, day) + miles };
  }
}

export const milesOn = ({ lastDay }: MarshState, day: number): number =>
  lastDay?.day === day ? lastDay.miles : 0;

/** A party that has been given its bearings is no longer about to stray. */
export function forgetStray({ marsh }: World, { believed }: Fact<'at'>): void {
  if (!believed && marsh.restOfHex) marsh.restOfHex = { hexes: marsh.restOfHex.hexes };
}
