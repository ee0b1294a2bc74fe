import * as z from 'zod/mini';
import { fact, ONLY_ADDS, optionalText, type Entry, type EntryId, type World } from '../core';

export const CLOSURES = ['shut', 'destroyed'] as const;
export type Closure = (typeof CLOSURES)[number];

/** Says what has become of a place. A part that is present and undefined has been put back as it was. */
export interface PlaceState {
  closure?: Closure;
  /** Its prices are this many per cent above the usual, or below if it is negative. */
  percent?: number;
  /** This faction has taken it. The name serves if the faction's page is deleted. */
  holder?: { id: string; name: string };
}

export interface BinderState {
  /** The changes to each place, oldest first, by the id of its page or, for a dungeon, of the dungeon. */
  placeChanges: Map<string, { entry: EntryId; change: PlaceState }[]>;
}

function record(
  { binder: { placeChanges } }: World,
  placeKey: string,
  change: PlaceState,
  { id }: Entry,
): void {
  placeChanges.set(placeKey, [...(placeChanges.get(placeKey) ?? []), { entry: id, change }]);
}

const placeKey = z.string();

export const BINDER_FACTS = {
  /** With no `closure`, the place is open again. */
  placeClosed: fact(
    { placeKey, closure: z.optional(z.enum(CLOSURES)) },
    (world, { placeKey, closure }, entry) => record(world, placeKey, { closure }, entry),
    ONLY_ADDS,
  ),
  pricesSet: fact(
    { placeKey, percent: z.int() },
    (world, { placeKey, percent }, entry) => record(world, placeKey, { percent }, entry),
    ONLY_ADDS,
  ),
  /** With no `faction`, the place is given back. */
  placeTaken: fact(
    { placeKey, faction: optionalText, name: optionalText },
    (world, { placeKey, faction: id, name = '' }, entry) =>
      record(world, placeKey, { holder: id ? { id, name } : undefined }, entry),
    ONLY_ADDS,
  ),
};
