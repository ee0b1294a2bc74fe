import * as z from 'zod/mini';
import { addToHistory, fact } from './fact';

/** The city, and what is said in it and elsewhere. */
export const PEOPLE = {
  /** Only spending hours there takes the party to a ward. */
  inWard: fact({ ward: z.int(), isThere: z.optional(z.boolean()) }, (world, { ward, isThere }, { id }) => {
    addToHistory(world.wards, ward, id);
    if (isThere) Object.assign(world, { ward, below: undefined });
  }),
  spoke: fact({ person: z.string() }, ({ meetings }, { person }, { id, time, created }) =>
    addToHistory(meetings, person, { entry: id, time, created }),
  ),
  /** `pin` is the key of its place on the map, and `lead` the pile or band that settles it. */
  heard: fact(
    { text: z.string(), pin: z.optional(z.string()), lead: z.optional(z.string()) },
    ({ rumours }, rumour, { id }) =>
      rumours.set(id, { text: rumour.text, pin: rumour.pin, lead: rumour.lead }),
  ),
};
