import * as z from 'zod/mini';
import { PERIOD } from '../../engine/common';
import type { World } from './extensions';
import { fact, type Fact } from './facts';
import type { RolledEntity } from './rolled-entities';
import { gameTime, type Entry, type EntryId } from './schemas';

// The slices of the world that belong to no feature, because every entry depends on them.

export interface ClockState {
  /** The game time, in minutes since the midnight that begins day 1. */
  time: number;
  /** The time before the clock last moved, and the entry that moved it. */
  previous: number;
  movedBy?: EntryId;
}

export interface FollowUp {
  entry: EntryId;
  created: number;
}

/** What has been recorded about entries, and about what they rolled, since they were logged. */
export interface MarksState {
  /** Whether the players know of an entry, by its id. One that is not listed is known if it has words for them. */
  seen: Map<EntryId, boolean>;
  /** The referee's notes on lines, by `noteKey`. */
  notes: Map<string, string>;
  /** The rolls that grew out of a rolled entity, such as a band's lair, by the entity's id and then by kind. */
  followUps: Map<string, Record<string, FollowUp>>;
  /** The latest version of each rolled entity whose entry has been revised, by its id. */
  corrected: Map<string, RolledEntity>;
}

/** The part of an entry that the world keeps, at any age, because what it rolled can still be played. */
export interface PlayableEntry extends Pick<Entry, 'id' | 'from' | 'holds' | 'hidden'> {
  place: string;
  summary: string;
  /** The rolled entities that this entry is a follow-up of. */
  follows: Fact<'followed'>[];
}

const id = z.string();

export const CORE_FACTS = {
  clock: fact(
    { from: gameTime, time: gameTime },
    (world, { from, time }, entry) => {
      world.clock = { time, previous: from, movedBy: entry.id };
    },
    { blocksRevision: true, followsClock: true },
  ),
  seen: fact({ entry: id, seen: z.boolean() }, ({ marks }, { entry, seen }) => marks.seen.set(entry, seen)),
  noted: fact({ entry: id, path: z.string(), note: z.string() }, ({ marks }, { entry, path, note }) =>
    marks.notes.set(noteKey(entry, path), note),
  ),
  followed: fact({ kind: z.string(), holding: id }, ({ marks }, { kind, holding }, entry) => {
    const known = marks.followUps.get(holding);
    if (known?.[kind] || entry.deleted) return;
    marks.followUps.set(holding, { ...known, [kind]: { entry: entry.id, created: entry.created } });
  }),
  /** It outlives its entry, so that a find does not fall back to a mistyped number when the hoard is deleted. */
  corrected: fact(
    { holding: z.custom<RolledEntity>() },
    ({ marks }, { holding }) => marks.corrected.set(holding.id, holding),
    { outlivesEntry: true },
  ),
};

declare module './extensions' {
  interface World {
    clock: ClockState;
    marks: MarksState;
    playable: { entries: Map<EntryId, PlayableEntry> };
  }
  interface FactKinds extends Readonly<typeof CORE_FACTS> {}
}

export const initialCoreState = (): Pick<World, 'clock' | 'marks' | 'playable'> => ({
  clock: { time: PERIOD, previous: PERIOD },
  marks: { seen: new Map(), notes: new Map(), followUps: new Map(), corrected: new Map() },
  playable: { entries: new Map() },
});

export const noteKey = (entry: EntryId, path: string): string => `${entry} ${path}`;

/** Returns the entry that followed a rolled entity up in this way, such as the one that opened a band's door. */
export const followUpOf = ({ marks }: World, kind: string, entity: string): FollowUp | undefined =>
  marks.followUps.get(entity)?.[kind];

export const isFollowedUp = (world: World, kind: string, entity: string): boolean =>
  followUpOf(world, kind, entity) !== undefined;

/** Tests whether nothing says that an entry is hidden from the players. It works for an entry of any age. */
export const isKnownToPlayers = ({ marks }: World, entry: EntryId): boolean =>
  marks.seen.get(entry) !== false;
