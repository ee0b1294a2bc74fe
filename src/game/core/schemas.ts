import * as z from 'zod/mini';
import { tableSchema } from '../../engine/packs';
import { calendarSchema } from './dates';
import { displaySchema, type Display } from './display';
import type { CampaignFields } from './extensions';
import type { Fact } from './facts';
import type { RolledEntity } from './rolled-entities';

// These schemas define what IndexedDB and backups hold. docs/stored-formats.md says how they may change.

declare const recordKind: unique symbol;

/** The id of one kind of record. A plain string can stand for it, but the id of another kind cannot. */
export type Id<Kind extends string> = string & { readonly [recordKind]?: Kind };
export type CampaignId = Id<'campaign'>;
export type SessionId = Id<'session'>;
export type EntryId = Id<'entry'>;

export const idSchema = z.string().check(z.minLength(1));
const campaignId: z.ZodMiniType<CampaignId> = idSchema;
const sessionId: z.ZodMiniType<SessionId> = idSchema;
export const entryId: z.ZodMiniType<EntryId> = idSchema;

export const optionalText = z.optional(z.string());
export const optionalFlag = z.optional(z.boolean());
export const isoDay = z.iso.date();
export const gameTime = z.int().check(z.gte(0));

/**
 * Marks a version that Undo wrote. `restores` is the stamp of the version that it put back, and `replaces`
 * lists the stamps of the versions that it supersedes.
 */
const undoMarkSchema = z.object({ restores: z.number(), replaces: z.array(z.number()) });
export type UndoMark = z.infer<typeof undoMarkSchema>;

/**
 * These fields belong to a record that is merged whole. `stamp` is when this version was written, in
 * milliseconds. A retired entry is out of the log and its totals, but its facts still apply.
 */
const versioned = {
  id: idSchema,
  stamp: z.number(),
  undo: z.optional(undoMarkSchema),
  deleted: z.optional(z.enum(['deleted', 'undone', 'retired'])),
};

/** These fields belong to a record that is merged field by field. An unchanged field has no stamp. */
const edited = {
  id: idSchema,
  stamps: z.record(z.string(), z.number()),
  undos: z.optional(z.record(z.string(), undoMarkSchema)),
  deleted: optionalFlag,
};

export const campaignSchema = z.object({
  ...edited,
  id: campaignId,
  name: z.string(),
  created: z.number(),
  /** The session that new entries go to. */
  session: sessionId,
  /** The referee has named the months. Without this, days are only counted. */
  calendar: z.optional(calendarSchema),
  /**
   * A merge split this campaign off from the one with this id, because the two had been played differently.
   */
  otherLineOf: z.optional(campaignId),
  /**
   * The browser erased the entries made before this real time, and no backup has brought them back yet. With 0,
   * only dice or pictures are missing.
   */
  lostBefore: z.optional(z.number()),
});

export const sessionSchema = z.object({
  ...edited,
  id: sessionId,
  campaign: campaignId,
  name: z.string(),
  created: z.number(),
  /** The referee typed this recap. Without one, it is drafted from the session's entries. */
  recap: optionalText,
  /** The referee corrected the day of play to this. Without it, the day is worked out from the entries. */
  playedOn: z.optional(isoDay),
  /** These sessions were started elsewhere under the same name, and a merge has made them part of this one. */
  formerIds: z.optional(z.array(sessionId)),
  /** Treasure is split into this many shares: a number that was typed, or the party's when play moved on. */
  shares: z.optional(z.number()),
});

export const entrySchema = z.object({
  ...versioned,
  id: entryId,
  campaign: campaignId,
  session: sessionId,
  /** Real time in milliseconds, which orders the facts. */
  created: z.number(),
  time: gameTime,
  /** The name of the move's definition. */
  move: z.string(),
  display: displaySchema,
  /** The log has no row for it. */
  hidden: optionalFlag,
  /**
   * This is the id of the entry whose row in the log this one shares, as a fight's steps share the fight's.
   */
  partOf: z.optional(entryId),
  /** This is the id of the entry that passed the time in which this one happened, as a dated event does. */
  broughtBy: z.optional(entryId),
  /** These are the ids of the entries that happened in the time which this version of the entry passed. */
  brought: z.optional(z.array(entryId)),

  /** The entry is a side entry, such as dice or a note, and does not replace what is being run. */
  aside: optionalFlag,
  /** Time passed and nothing happened, so the log groups the entry with neighbouring quiet ones. */
  quiet: optionalFlag,

  /** This names the entry and the line that this entry follows up, as a lair follows up an encounter. */
  from: z.optional(z.object({ entry: entryId, path: z.string() })),
});

export const campaignEntityFields = {
  ...edited,
  id: idSchema as z.ZodMiniType<Id<'entity'>>,
  campaign: campaignId,
  created: z.number(),
  /** Links to its page may still use these names. */
  formerNames: z.optional(z.array(z.string())),
  /** These are digests of the texts that its page has had. */
  earlierTexts: z.optional(z.array(z.string())),
};

/** A referee's own map or a page's picture, as a data URL. It can hold nothing but a raster picture. */
export const pictureSchema = z.object({
  id: idSchema,
  data: z.string().check(z.regex(/^data:image\/(png|jpeg|webp|gif);base64,/)),
});

/** Only the roller knows this shape, so any object passes. A roll is replayed before it is trusted. */
const part = z.custom<object>((value) => typeof value === 'object' && value !== null);

export const rollSchema = z.object({
  id: idSchema,
  roller: z.string(),
  inputs: part,
  result: part,
  throws: z.array(
    z.object({
      path: z.string(),
      dice: z.string(),
      faces: z.array(z.number()),
      total: z.number(),
      label: z.string(),
    }),
  ),
});

export const ownTableSchema = z.object({ ...versioned, table: tableSchema });

/**
 * Holds the referee's note on a creature. A lair type and a typed stat line use the lower-case name as the
 * id, and corrected stats use the band's `sort`.
 */
export const creatureSchema = z.object({
  ...edited,
  name: z.string(),
  stats: optionalText,
  lair: optionalText,
  ac: z.optional(z.int()),
  move: z.optional(z.number()),
  attacks: z.optional(z.array(z.string())),
  perHead: optionalFlag,
  powers: z.optional(z.array(z.string())),
  morale: z.optional(z.int()),
});

/** Holds the version that lost a merge: a whole record, or the text of one of its fields. */
export const versionSchema = z.object({
  id: idSchema,
  store: z.string(),
  of: idSchema,
  field: optionalText,
  value: z.unknown(),
});

/** A record that could not be read, kept as it was. */
export const asideSchema = z.object({
  id: idSchema,
  store: z.string(),
  reason: z.string(),
  value: z.optional(z.unknown()),
});

export interface Campaign extends z.infer<typeof campaignSchema>, CampaignFields {}

export type Session = z.infer<typeof sessionSchema>;

export interface Entry extends z.infer<typeof entrySchema> {
  facts: Fact[];
  holds: RolledEntity[];
  /** Once a later session rerolls the entry, this keeps the display and entities from before. */
  asLogged?: { display: Display; holds: RolledEntity[] };
}

export type Version = z.infer<typeof versionSchema>;

interface Aged {
  id: string;
  created: number;
}

/** Sorts oldest first, which is the order in which facts are applied. */
export const byAge = (a: Aged, b: Aged): number =>
  a.created - b.created || (a.id < b.id ? -1 : Number(a.id > b.id));

export const isLive = ({ deleted }: { deleted?: unknown }): boolean => !deleted;

/** Tests whether an entry's facts apply. */
export const isInForce = ({ deleted }: Entry): boolean => !deleted || deleted === 'retired';

/** Copies the fields that a schema's shape declares, so that no code has to list them a second time. */
export const fieldsOf = <Shape extends z.core.$ZodShape, Source extends object>(
  shape: Shape,
  source: Source,
): Pick<Source, keyof Shape & keyof Source> =>
  Object.fromEntries(Object.keys(shape).map((field) => [field, source[field as keyof Source]])) as Pick<
    Source,
    keyof Shape & keyof Source
  >;
