import * as z from 'zod/mini';
import { hexSchema, keyOf } from '../../engine/region';
import { fact, ONLY_ADDS, type EntryId, type Fact, type World } from '../core';
import { outdoorsOf } from '../party';

const PIN_KINDS = ['camp', 'settlement', 'village', 'lair', 'dungeon', 'treasure'] as const;

/** Pins something rolled to a hex. `entry` rolled it, and `pile` is the treasure map that points there. */
export const pinnedSchema = z.object({
  hex: hexSchema,
  kind: z.enum(PIN_KINDS),
  name: z.string(),
  entry: z.optional(z.string()),
  pile: z.optional(z.string()),
  /** The entry is a hoard alone, which a rumour has placed. */
  isHoard: z.optional(z.boolean()),
});

/** `isAstray` is set if the party was lost when the pin was made. */
export type Pinned = z.infer<typeof pinnedSchema> & { entry: EntryId; isAstray?: boolean };

export interface RegionState {
  /**
   * Holds the keys of the hexes visited. Those visited while lost stay in `strayed` until the party finds its
   * bearings.
   */
  walked: Set<number>;
  strayed: number[];
  /** The entries of what happened in each hex, by the hex's key. */
  happened: Map<number, EntryId[]>;
  /** A pin's key is the id of its entry, or for a treasure map the id of its pile. */
  pins: Map<string, Pinned>;
  /** The keys of the pins that the party has been inside. */
  entered: Set<string>;
  /** The entries of the rumours that name each pin, by its key. */
  hearsay: Map<string, EntryId[]>;
}

export const REGION_FACTS = {
  /** The map was replaced before the party had left the city, so it has seen only the new city's hex. */
  startedIn: fact({ hex: hexSchema }, ({ region }, { hex }) => (region.walked = new Set([keyOf(hex)]))),
  pinned: fact(
    { pin: pinnedSchema },
    (world, { pin }, { id }) => {
      const { entry = id, pile = entry } = pin;
      const { pins } = world.region;
      if (!pins.has(pile))
        pins.set(pile, { ...pin, entry, ...(outdoorsOf(world).believed && { isAstray: true }) });
    },
    ONLY_ADDS,
  ),
};

export function markWalked({ region }: World, { hex, believed, through = [] }: Fact<'at'>): void {
  const keys = [...region.strayed, ...[...through, hex].map(keyOf)];
  region.strayed = believed ? [...new Set(keys)] : [];
  if (!believed) for (const key of keys) region.walked.add(key);
}
