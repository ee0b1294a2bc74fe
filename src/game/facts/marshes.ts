import * as z from 'zod/mini';
import { hexSchema, keyOf } from '../../engine/region';
import { pinnedSchema } from '../world';
import { addToHistory, fact } from './fact';

/** The party on the marsh map, and what it has left there. */
export const MARSHES = {
  at: fact(
    {
      hex: hexSchema,
      believed: z.optional(z.tuple([z.int(), z.int()])),
      through: z.optional(z.array(hexSchema)),
    },
    (world, { hex, believed, through = [] }) => {
      const keys = [...world.strayed, ...[...through, hex].map(keyOf)];
      Object.assign(world, { hex, believed, strayed: believed ? [...new Set(keys)] : [] });
      if (!believed) for (const key of keys) world.walked.add(key);
    },
    { blocksRevision: true },
  ),
  /** A map is replaced before the party has left the city. */
  startedIn: fact({ hex: hexSchema }, (world, { hex }) => (world.walked = new Set([keyOf(hex)]))),
  here: fact({ hex: hexSchema }, ({ happened }, { hex }, { id }) => addToHistory(happened, keyOf(hex), id)),
  pinned: fact({ pin: pinnedSchema }, ({ pins, believed }, { pin }, { id }) => {
    const { entry = id, pile = entry } = pin;
    if (!pins.has(pile)) pins.set(pile, { ...pin, entry, ...(believed && { isAstray: true }) });
  }),
  setOut: fact({ day: z.int() }, (world, { day }) => (world.setOutDay = day)),
  food: fact({ rations: z.optional(z.number()) }, (world, { rations }) => (world.food = rations)),
  /** Less than none where the foragers did well, or food was bought. */
  ate: fact({ rations: z.number() }, (world, { rations }) => {
    if (world.food !== undefined) world.food = Math.max(0, world.food - rations);
  }),
};
