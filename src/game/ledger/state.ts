import * as z from 'zod/mini';
import { fact, type EntryId } from '../core';
import { coinsSchema, NO_COINS, plus, type Coins } from '../goods';

export const FLOWS = ['received', 'spent', 'shared'] as const;
export type Flow = (typeof FLOWS)[number];

/** What has become of something that the party took or bought. */
export interface Fate {
  /** This many stones have been sold, the most valuable first. */
  sold?: number;
  /** The rest has been used up or parted with. */
  isGone?: boolean;
  /** This is the key of the member who carries it. */
  carrier?: string;
  stash?: string;
  chargesSpent?: number;
}

export interface LedgerState {
  /** Totals the coins received (other than finds), spent and shared. Change counts as negative spending. */
  flows: Record<Flow, Coins>;
  /** The coins that are stashed, by place. */
  stashes: Map<string, Coins>;
  /** What has been bought and where, by the entry of the purchase. */
  gear: Map<EntryId, { name: string; place: string }>;
  /** What has become of each lot, by the id of its pile or its purchase. */
  fates: Map<string, Fate>;
  /** The fights and piles for which experience has been awarded, with how much each was counted for. */
  awarded: Map<string, number>;
  /** The piles that were not yet safe at the last award. */
  unsafe: Set<string>;
  /** Each member's experience, by their id. */
  experience: Map<string, number>;
}

const id = z.string();

/** These facts track money and goods once the party has them. */
export const LEDGER_FACTS = {
  paid: fact({ flow: z.enum(FLOWS), coins: coinsSchema }, (world, { flow, coins }) => {
    world.ledger.flows = { ...world.ledger.flows, [flow]: plus(world.ledger.flows[flow], coins) };
  }),
  /** Adds coins to a stash. Negative amounts take them back out. */
  stashed: fact({ place: z.string(), coins: coinsSchema }, ({ ledger: { stashes } }, { place, coins }) =>
    stashes.set(place, plus(stashes.get(place) ?? NO_COINS, coins)),
  ),
  bought: fact({ name: z.string() }, ({ ledger: { gear } }, { name }, entry) =>
    gear.set(entry.id, { name, place: entry.display.place }),
  ),
  /** The proceeds are worked out from the stones, so they follow a corrected or cancelled find. */
  sold: fact({ lot: id, count: z.int() }, ({ ledger: { fates } }, { lot, count }) =>
    fates.set(lot, { ...fates.get(lot), sold: (fates.get(lot)?.sold ?? 0) + count }),
  ),
  gone: fact({ lot: id }, ({ ledger: { fates } }, { lot }) =>
    fates.set(lot, { ...fates.get(lot), isGone: true }),
  ),
  /** Says who carries a lot or where it is stashed. With neither, it is in the party's shared load. */
  kept: fact(
    { lot: id, carrier: z.optional(id), stash: z.optional(z.string()) },
    ({ ledger: { fates } }, { lot, carrier, stash }) => fates.set(lot, { ...fates.get(lot), carrier, stash }),
  ),
  charge: fact({ lot: id }, ({ ledger: { fates } }, { lot }) =>
    fates.set(lot, { ...fates.get(lot), chargesSpent: (fates.get(lot)?.chargesSpent ?? 0) + 1 }),
  ),
  /**
   * Awards experience. `of` gives the amount counted for each fight or pile. If another entry has already
   * counted one of them for that amount, this awards nothing.
   */
  awarded: fact(
    { of: z.array(z.tuple([id, z.number()])), unsafe: z.array(id), parts: z.array(z.tuple([id, z.int()])) },
    (world, { of, unsafe, parts }) => {
      if (of.some(([source, worth]) => world.ledger.awarded.get(source) === worth)) return;
      for (const [source, worth] of of) world.ledger.awarded.set(source, worth);
      world.ledger.unsafe = new Set(unsafe);
      for (const [member, points] of parts)
        world.ledger.experience.set(member, (world.ledger.experience.get(member) ?? 0) + points);
    },
  ),
};
