import * as z from 'zod/mini';
import { PERIOD } from '../../engine/common';
import type { World } from './extensions';
import { fact, ONLY_ADDS, type Fact } from './facts';
import type { RolledEntity } from './rolled-entities';
import { gameTime, type Entry, type EntryId } from './schemas';

// The slices of the world that belong to no feature, because every entry depends on them.

export interface ClockState {
  /** The game time, in minutes since the midnight that begins day 1. */
  time: number;
  /** `previous` is the time before the clock last moved, and `movedBy` is the entry that moved it. */
  previous: number;
  movedBy?: EntryId;
}

export interface FollowUp {
  entry: EntryId;
  created: number;
}

/** What has been recorded about entries, and about what they rolled, since they were logged. */
export interface MarksState {
  /** Says whether the players know of each entry. An unlisted one is known if it has text for players. */
  seen: Map<EntryId, boolean>;
  /** The encounters that the players met only in a later session than the one that rolled them. */
  metLater: Set<EntryId>;
  /** The referee's notes on lines, by `noteKey`. */
  notes: Map<string, string>;
  /** Holds each rolled entity's follow-up rolls, such as a band's lair, by entity id and then by kind. */
  followUps: Map<string, Record<string, FollowUp>>;
  /** The latest version of each rolled entity whose entry has been revised, by its id. */
  corrected: Map<string, RolledEntity>;
}

/** The part of an entry that the world keeps, at any age, because what it rolled can still be played. */
export interface PlayableEntry extends Pick<Entry, 'id' | 'from' | 'holds' | 'hidden'> {
  place: string;
  summary: string;
  /** These facts name the rolled entities that this entry follows up. */
  follows: Fact<'followed'>[];
}

const id = z.string();

/** Raise this as a feature raises its `version`: when these slices, or what these facts do, change. */
export const CORE_VERSION = 2;

export const CORE_FACTS = {
  clock: fact(
    { from: gameTime, time: gameTime },
    (world, { from, time }, entry) => {
      world.clock = { time, previous: from, movedBy: entry.id };
    },
    { blocksRevision: true, followsClock: true },
  ),
  /** `metNow` has the players' words for what was rolled in an earlier session, and met in this one. */
  seen: fact(
    {
      entry: id,
      seen: z.boolean(),
      metNow: z.optional(
        z.object({
          place: z.string(),
          headline: z.string(),
          lines: z.array(z.object({ label: z.optional(z.string()), text: z.string() })),
          isEncounter: z.boolean(),
        }),
      ),
    },
    ({ marks }, { entry, seen, metNow }) => {
      marks.seen.set(entry, seen);
      if (metNow) marks.metLater.add(entry);
    },
    ONLY_ADDS,
  ),
  noted: fact(
    { entry: id, path: z.string(), note: z.string() },
    ({ marks }, { entry, path, note }) => marks.notes.set(noteKey(entry, path), note),
    ONLY_ADDS,
  ),
  followed: fact(
    { kind: z.string(), holding: id },
    ({ marks }, { kind, holding }, entry) => {
      const known = marks.followUps.get(holding);
      if (known?.[kind] || entry.deleted) return;
      marks.followUps.set(holding, { ...known, [kind]: { entry: entry.id, created: entry.created } });
    },
    ONLY_ADDS,
  ),
  /** The entry's roll drew these rows from tables that must not repeat. */
  sawRows: fact(
    { byTable: z.array(z.object({ table: id, rows: z.array(id) })) },
    ({ seenRows }, { byTable }) => {
      for (const { table, rows } of byTable) {
        const counts = new Map(seenRows.byTable.get(table));
        for (const row of rows) counts.set(row, (counts.get(row) ?? 0) + 1);
        seenRows.byTable.set(table, counts);
      }
    },
    ONLY_ADDS,
  ),
  /** This outlives its entry, so a find does not revert to a mistyped number when its hoard is deleted. */
  corrected: fact(
    { holding: z.custom<RolledEntity>() },
    ({ marks }, { holding }) => marks.corrected.set(holding.id, holding),
    { outlivesEntry: true, ...ONLY_ADDS },
  ),
};

declare module './extensions' {
  interface World {
    clock: ClockState;
    marks: MarksState;
    playable: { entries: Map<EntryId, PlayableEntry> };
    /** How often the campaign has had each row of the tables that must not repeat, by table and then by row. */
    seenRows: { byTable: Map<string, ReadonlyMap<string, number>> };
  }
  interface FactKinds extends Readonly<typeof CORE_FACTS> {}
}

export const initialCoreState = (): Pick<World, 'clock' | 'marks' | 'playable' | 'seenRows'> => ({
  clock: { time: PERIOD, previous: PERIOD },
  marks: {
    seen: new Map(),
    metLater: new Set(),
    notes: new Map(),
    followUps: new Map(),
    corrected: new Map(),
  },
  playable: { entries: new Map() },
  seenRows: { byTable: new Map() },
});

export const noteKey = (entry: EntryId, path: string): string => `${entry} ${path}`;

/** Returns a rolled entity's follow-up of this kind, such as the entry that opened a band's door. */
export const followUpOf = ({ marks }: World, kind: string, entity: string): FollowUp | undefined =>
  marks.followUps.get(entity)?.[kind];

export const isFollowedUp = (world: World, kind: string, entity: string): boolean =>
  followUpOf(world, kind, entity) !== undefined;

/** Tests whether an entry, of any age, is not marked as hidden from the players. */
export const isKnownToPlayers = ({ marks }: World, entry: EntryId): boolean =>
  marks.seen.get(entry) !== false;
