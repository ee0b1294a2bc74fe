import * as z from 'zod/mini';
import type { Display } from '../display/form';
import { isDisplay } from '../display/is-display';
import { TERRAINS, VIAS } from '../engine/marsh/ground';
import { tableSchema } from '../engine/tables/schema';
import { PERIOD_NAMES } from '../engine/time';

// What is kept in IndexedDB and in backups. docs/stored-formats.md says how it may change.

export const FORMAT = 1;

const id = z.string().check(z.minLength(1));
const words = z.optional(z.string());
const flag = z.optional(z.boolean());
const gameTime = z.int().check(z.gte(0));
const positive = z.number().check(z.gt(0));

const legSchema = z.object({
  terrain: z.enum(TERRAINS),
  via: z.optional(z.enum(VIAS)),
  rough: flag,
  hexes: z.number().check(z.gte(0)),
  crossing: flag,
});

/** What rolls move. */
const worldSchema = z.object({
  time: gameTime,
  weather: z.int(),
  checked: z.optional(z.object({ period: z.int(), due: z.optional(gameTime), crossing: flag })),
  /** The last travel day on which the daily reroll was used. */
  rerollDay: z.optional(z.int()),
  /** City hours that an encounter left unspent. */
  hoursLeft: z.optional(z.int()),
  journey: z.optional(z.object({ id, legs: z.array(legSchema), leg: z.int(), miles: z.number() })),
});

const campaignSchema = z.object({
  id,
  name: z.string(),
  created: z.number(),
  /** The session that new entries go to. */
  session: id,
  world: worldSchema,
  party: z.object({
    move: positive,
    charisma: z.int().check(z.gte(3), z.lte(18)),
    outsiders: z.boolean(),
    weapons: z.boolean(),
    guide: z.boolean(),
    members: z.array(z.object({ name: z.string(), ac: z.optional(z.int()) })),
  }),
  switches: z.object({
    strictChance: z.boolean(),
    gemGroups: z.literal([1, 5, 10]),
    copperPerGold: z.literal([50, 100]),
    boggedDown: z.boolean(),
    dailyWeather: z.boolean(),
  }),
  pace: z.partial(
    z.object({ paceDivisor: positive, hexMiles: positive, marches: z.array(z.enum(PERIOD_NAMES)) }),
  ),
  /** Ids of the tables pinned for one-click rolls. */
  pinned: z.array(z.string()),
});

const markSchema = z.object({
  /** Where and when the party found it. */
  found: z.optional(z.object({ session: id, time: gameTime, created: z.number() })),
  seen: flag,
  identified: flag,
  left: flag,
  /** One creature's hit points now, and whether it is struck out. */
  hp: z.optional(z.number()),
  out: flag,
  note: words,
});

const entrySchema = z.object({
  id,
  campaign: id,
  session: id,
  /** Real time in milliseconds, which orders the log. */
  created: z.number(),
  time: gameTime,
  /** A note has none, and no roll. */
  roller: words,
  display: z.custom<Display>(isDisplay, 'its result is not whole'),
  /** By path. The empty path is the whole entry. */
  marks: z.record(z.string(), markSchema),
  effect: z.optional(z.object({ before: worldSchema, after: worldSchema })),
  /** The entry and line that it was rolled from, and for a map what that line then said. */
  from: z.optional(z.object({ entry: id, path: z.string(), what: words })),
  /** Restoring a backup met two versions of that entry, and this is the backup's. */
  copyOf: z.optional(id),
});

/** Its shape is the roller’s business: a roll is replayed before it is trusted. */
const part = z.custom<object | undefined>((value) => typeof value === 'object' && value !== null);

const rollSchema = z.object({
  id,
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

const SCHEMAS = {
  campaigns: campaignSchema,
  sessions: z.object({ id, campaign: id, name: z.string(), created: z.number() }),
  entries: entrySchema,
  /** Under its entry's id. Read on demand. */
  rolls: rollSchema,
  /** Under the id of the entry that rolled it, which it outlives. */
  buildings: z.object({
    id,
    campaign: id,
    ward: z.int(),
    time: gameTime,
    what: z.string(),
    name: words,
    note: words,
  }),
  tables: tableSchema,
  /** Under its name in lower case. */
  creatures: z.object({ id, name: z.string(), stats: words, lair: words }),
  /** Records that could not be read, kept as they were. */
  aside: z.object({ id, store: z.string(), reason: z.string(), value: z.optional(z.unknown()) }),
  /** This browser's choices. Not in backups. */
  prefs: z.object({ id, value: z.unknown() }),
};

export type StoreName = keyof typeof SCHEMAS;
export const STORES = Object.keys(SCHEMAS) as StoreName[];

export type Records = { [Name in StoreName]: z.infer<(typeof SCHEMAS)[Name]> };
export type Campaign = Records['campaigns'];
export type Session = Records['sessions'];
export type Entry = Records['entries'];
export type Building = Records['buildings'];
export type World = Campaign['world'];
export type Journey = NonNullable<World['journey']>;
export type Mark = z.infer<typeof markSchema>;

/** Why a record cannot be read, if it cannot. The record itself is never altered. */
export function faultIn(store: StoreName, value: unknown): string | undefined {
  const issue = SCHEMAS[store].safeParse(value).error?.issues[0];
  return issue && [issue.path.join('.'), issue.message].filter(Boolean).join(': ');
}

/** Oldest first. */
export const byAge = (a: { created: number }, b: { created: number }): number => a.created - b.created;

/** A record to store, or with no value to delete. */
export interface Write {
  store: StoreName;
  id: string;
  value?: Records[StoreName];
}
