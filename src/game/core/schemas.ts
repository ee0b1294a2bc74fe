import * as z from 'zod/mini';
import { tableSchema } from '../../engine/packs';
import { displaySchema, type Display } from './display';
import type { CampaignFields } from './extensions';
import type { Fact } from './facts';
import type { RolledEntity } from './rolled-entities';

// What is kept in IndexedDB and in backups. docs/stored-formats.md says how it may change.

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
export const gameTime = z.int().check(z.gte(0));

/**
 * A record that is merged whole. `stamp` is when this version was written, in milliseconds.
 * A retired entry is out of the log and its totals, but the world is left as it made it.
 */
const versioned = {
  id: idSchema,
  stamp: z.number(),
  deleted: z.optional(z.enum(['deleted', 'undone', 'retired'])),
};

/** A record that is merged by field. A field that has never been changed has no stamp. */
const edited = { id: idSchema, stamps: z.record(z.string(), z.number()), deleted: optionalFlag };

export const campaignSchema = z.object({
  ...edited,
  id: campaignId,
  name: z.string(),
  created: z.number(),
  /** The session that new entries go to. */
  session: sessionId,
});

export const sessionSchema = z.object({
  ...edited,
  id: sessionId,
  campaign: campaignId,
  name: z.string(),
  created: z.number(),
  recap: optionalText,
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
  /** The entry whose row it shares, as a step shares its fight's. */
  partOf: z.optional(entryId),
  /** It does not replace what is being run. */
  aside: optionalFlag,
  /** Time passed and nothing came of it, so the log folds it in with its like. */
  quiet: optionalFlag,

  /** The entry and line that it grew out of. */
  from: z.optional(z.object({ entry: entryId, path: z.string() })),
});

export const campaignEntityFields = {
  ...edited,
  id: idSchema as z.ZodMiniType<Id<'entity'>>,
  campaign: campaignId,
  created: z.number(),
};

/** A referee's own map, as a data URL. It can hold nothing but a raster picture. */
export const pictureSchema = z.object({
  id: idSchema,
  data: z.string().check(z.regex(/^data:image\/(png|jpeg|webp|gif);base64,/)),
});

/** Its shape is the roller’s business: a roll is replayed before it is trusted. */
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

/** A lair type and a typed stat line, under a creature's name in lower case; or corrected figures, under its sort. */
export const creatureSchema = z.object({
  ...edited,
  name: z.string(),
  stats: optionalText,
  lair: optionalText,
  ac: z.optional(z.int()),
  move: z.optional(z.number()),
  attacks: z.optional(z.array(z.string())),
  powers: z.optional(z.array(z.string())),
  morale: z.optional(z.int()),
});

/** What lost in a merge: a whole record, or the text of one of its fields. */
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
  /** Its words and entities as its own session left them. It has these once a later session has rerolled it. */
  asLogged?: { display: Display; holds: RolledEntity[] };
}

export type Version = z.infer<typeof versionSchema>;

interface Aged {
  id: string;
  created: number;
}

/** Oldest first: the order in which facts are applied. */
export const byAge = (a: Aged, b: Aged): number =>
  a.created - b.created || (a.id < b.id ? -1 : Number(a.id > b.id));

export const isLive = ({ deleted }: { deleted?: unknown }): boolean => !deleted;

/** Whether an entry's facts apply. */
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
