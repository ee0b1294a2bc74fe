import * as z from 'zod/mini';
import { checkedSchema, gameTime, groundSchema, journeySchema, legsSchema, periodSchema } from '../world';
import { fact } from './fact';

/** Time, weather and place. Each is absolute, and the last stands. */
export const WHEREABOUTS = {
  clock: fact(
    { from: gameTime, time: gameTime },
    (world, { from, time }, { id }) =>
      Object.assign(world, { time, clockBy: id, effects: world.effects.filter(({ until }) => until > from) }),
    { blocksRevision: true },
  ),
  weather: fact({ row: z.int() }, (world, { row }) => (world.weather = row)),
  checked: fact({ checked: z.optional(checkedSchema) }, (world, { checked }) => (world.checked = checked), {
    blocksRevision: true,
  }),
  reroll: fact({ day: z.optional(z.int()) }, (world, { day }) => (world.rerollDay = day)),
  hoursLeft: fact({ hours: z.optional(z.int()) }, (world, { hours }) => (world.hoursLeft = hours)),
  ground: fact({ ground: groundSchema }, (world, { ground }) => (world.ground = ground)),
  marching: fact(
    { marching: z.enum(['usual', 'marching', 'camped']) },
    (world, { marching }) => (world.marching = marching),
  ),
  journey: fact(
    { journey: z.optional(journeySchema) },
    (world, { journey }) => {
      if (journey?.id !== world.journey?.id) world.trail = [];
      world.journey = journey;
    },
    { blocksRevision: true },
  ),
  /** New legs, which leave the miles made as they are. */
  rerouted: fact({ journey: z.string(), legs: legsSchema }, (world, { journey, legs }) => {
    if (world.journey?.id === journey) world.journey = { ...world.journey, legs };
  }),
  marched: fact({ miles: z.number(), trail: z.optional(z.array(periodSchema)) }, (world, { trail }) => {
    world.below = world.ward = undefined;
    if (trail) world.trail = [...world.trail, ...trail];
  }),
};
