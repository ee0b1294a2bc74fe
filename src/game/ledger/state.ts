import * as z from 'zod/mini';
import { fact, ONLY_ADDS, type EntryId, type Fact, type World } from '../core';
import { coinsSchema, isStones, NO_COINS, plus, type Coins } from '../goods';
import { partId } from '../treasure';
import { REST_FACTS, type StoppedRest } from './rest-left';

const FLOWS = ['received', 'spent', 'shared'] as const;
export type Flow = (typeof FLOWS)[number];

/** What has become of something that the party took or bought. */
export interface Fate {
  /** This many stones have been sold, the most valuable first. */
  sold?: number;
  /** An item was sold for this price. */
  price?: Coins;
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
  /** Says where the party stood when it last added to each stash, as `spotOf` names it. */
  stashSpots: Map<string, string>;
  /** What has been bought and where, by the entry of the purchase. */
  gear: Map<EntryId, { name: string; place: string }>;
  /** What has become of each lot, by the id of its pile or its purchase. */
  fates: Map<string, Fate>;
  /** The fights and piles for which experience has been awarded, with how much each was counted for. */
  awarded: Map<string, number>;
  /** An award has held these piles back, because they were not yet safe. */
  unsafe: Set<string>;
  /** This much experience was awarded while nobody could earn it. It waits for the next award. */
  unclaimed: number;
  /** Each member's experience, by their id. */
  experience: Map<string, number>;
  stoppedRest?: StoppedRest;
}

const id = z.string();
const countedSchema = z.array(z.tuple([id, z.number()]));

/** These facts track money and goods once the party has them. */
export const LEDGER_FACTS = {
  ...REST_FACTS,

  paid: fact({ flow: z.enum(FLOWS), coins: coinsSchema }, (world, { flow, coins }) => {
    world.ledger.flows = { ...world.ledger.flows, [flow]: plus(world.ledger.flows[flow], coins) };
  }),
  /** Adds coins to a stash. Format 2 took them back out with negative amounts. */
  stashed: fact({ place: z.string(), coins: coinsSchema }, ({ ledger: { stashes } }, { place, coins }) =>
    stashes.set(place, plus(stashes.get(place) ?? NO_COINS, coins)),
  ),
  stashSpot: fact({ place: z.string(), spot: z.string() }, ({ ledger: { stashSpots } }, { place, spot }) =>
    stashSpots.set(place, spot),
  ),
  /** All the coins in a stash go back into the purse, however many there are by then. */
  fetched: fact({ place: z.string() }, ({ ledger: { stashes } }, { place }) => stashes.delete(place)),
  bought: fact({ name: z.string() }, ({ ledger: { gear } }, { name }, entry) =>
    gear.set(entry.id, { name, place: entry.display.place }),
  ),
  /** The entry hired this member. The member is a record of their own, so the world does not change. */
  hired: fact({ member: id }, () => undefined, ONLY_ADDS),
  /** The proceeds are worked out from the stones, or an item's `price`, so they follow a corrected or cancelled find. */
  sold: fact(
    { lot: id, count: z.int(), price: z.optional(coinsSchema) },
    ({ ledger: { fates } }, { lot, count, price }) =>
      fates.set(lot, {
        ...fates.get(lot),
        sold: (fates.get(lot)?.sold ?? 0) + count,
        ...(price && { price }),
      }),
  ),
  /**
   * The referee has put an item somewhere else, so its pile is unfound again. The old find and any sale stand, under
   * the id of a part. The item keeps its spent charges, and stays identified.
   */
  itemMoved: fact({ pile: id }, ({ ledger: { fates }, treasure: { taken, left, identified } }, { pile }) => {
    const [taking, fate] = [taken.get(pile), fates.get(pile)];
    taken.delete(pile);
    left.delete(pile);
    fates.set(pile, { chargesSpent: fate?.chargesSpent });
    if (!taking) return;
    const former = partId(pile, taking.entry);
    taken.set(former, taking);
    fates.set(former, { ...fate, isGone: true });
    if (identified.has(pile)) identified.add(former);
  }),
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
   * Awards experience. `of` gives the amount counted for each fight or pile, and the stones among them count as
   * appraised. If another entry has already counted one of them for that amount, this awards nothing.
   */
  awarded: fact(
    {
      of: countedSchema,
      /** These piles were held back, because they were not yet safe. */
      unsafe: z.array(id),
      parts: z.array(z.tuple([id, z.int()])),
      /** Nobody could earn this much, so it is added to what waits. Without it, all that waited is now settled. */
      unclaimed: z.optional(z.number()),
    },
    ({ ledger, treasure }, { of, unsafe, parts, unclaimed }) => {
      if (of.some(([source, worth]) => ledger.awarded.get(source) === worth)) return;
      for (const [source, worth] of of) {
        ledger.awarded.set(source, worth);
        if (isStones(treasure.taken.get(source)?.goods.what ?? '')) treasure.identified.add(source);
      }
      for (const pile of unsafe) ledger.unsafe.add(pile);
      ledger.unclaimed = unclaimed === undefined ? 0 : ledger.unclaimed + unclaimed;
      for (const [member, points] of parts)
        ledger.experience.set(member, (ledger.experience.get(member) ?? 0) + points);
    },
  ),
  /** These fights and piles, and all that was unclaimed, are no longer offered, although nobody was given them. */
  writtenOff: fact({ of: countedSchema }, ({ ledger }, { of }) => {
    for (const [source, worth] of of) ledger.awarded.set(source, worth);
    ledger.unclaimed = 0;
  }),
};

/** When the rest of a pile is left behind, the sale of its stones stays with the part that the party keeps. */
export function keepSale({ ledger: { fates }, treasure }: World, { pile, keeps }: Fact<'left'>): void {
  const [part, fate] = [treasure.parts.get(pile)?.at(-1), fates.get(pile)];
  if (!keeps || !part || !fate) return;
  fates.set(part, { sold: fate.sold });
  fates.delete(pile);
}
