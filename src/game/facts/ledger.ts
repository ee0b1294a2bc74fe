import * as z from 'zod/mini';
import { coinsSchema, FLOWS, NO_COINS, plus } from '../ledger/state';
import { fact } from './fact';

const id = z.string();

/** Money and goods, once the party has them. Coins add. */
export const LEDGER = {
  paid: fact({ flow: z.enum(FLOWS), coins: coinsSchema }, (world, { flow, coins }) => {
    world.flows = { ...world.flows, [flow]: plus(world.flows[flow], coins) };
  }),
  /** Negative coins are fetched. */
  stashed: fact({ place: z.string(), coins: coinsSchema }, ({ stashes }, { place, coins }) =>
    stashes.set(place, plus(stashes.get(place) ?? NO_COINS, coins)),
  ),
  bought: fact({ name: z.string() }, ({ gear }, { name }, source) => gear.set(source.id, name)),
  /** The proceeds are worked out from the stones, so they follow a corrected or cancelled find. */
  sold: fact({ lot: id, count: z.int() }, ({ fates }, { lot, count }) =>
    fates.set(lot, { ...fates.get(lot), sold: (fates.get(lot)?.sold ?? 0) + count }),
  ),
  gone: fact({ lot: id }, ({ fates }, { lot }) => fates.set(lot, { ...fates.get(lot), isGone: true })),
  /** With neither, it is in the party's common load. */
  kept: fact(
    { lot: id, carrier: z.optional(id), stash: z.optional(z.string()) },
    ({ fates }, { lot, carrier, stash }) => fates.set(lot, { ...fates.get(lot), carrier, stash }),
  ),
  charge: fact({ lot: id }, ({ fates }, { lot }) =>
    fates.set(lot, { ...fates.get(lot), chargesSpent: (fates.get(lot)?.chargesSpent ?? 0) + 1 }),
  ),
  /** `of` has what each fight or pile has now been counted for. If another entry has counted one of them, this awards nothing. */
  awarded: fact(
    { of: z.array(z.tuple([id, z.number()])), unsafe: z.array(id), parts: z.array(z.tuple([id, z.int()])) },
    (world, { of, unsafe, parts }) => {
      if (of.some(([source, worth]) => world.awarded.get(source) === worth)) return;
      for (const [source, worth] of of) world.awarded.set(source, worth);
      world.unsafe = new Set(unsafe);
      for (const [member, points] of parts)
        world.experience.set(member, (world.experience.get(member) ?? 0) + points);
    },
  ),
};
