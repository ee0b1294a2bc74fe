import * as z from 'zod/mini';
import { displaySchema } from '../../display/form';
import { PERIOD_NAMES } from '../../engine/common';
import { DOOR_KINDS } from '../../engine/dungeon';
import { tableSchema } from '../../engine/packs';
import { hexSchema, PLACE_KINDS, regionSchema } from '../../engine/region';
import { factSchema } from '../facts';
import { rolledEntitySchema } from '../holdings';
import { personFields, premisesFields } from '../people/schemas';
import { gameTime } from '../world';

// What is kept in IndexedDB and in backups. docs/stored-formats.md says how it may change.

export const id = z.string().check(z.minLength(1));
const words = z.optional(z.string());
const flag = z.optional(z.boolean());
const positive = z.number().check(z.gt(0));

/**
 * A record that is merged whole. `stamp` is when this version was written, in milliseconds.
 * A retired entry is out of the log and its totals, but the world is left as it made it.
 */
const versioned = { id, stamp: z.number(), deleted: z.optional(z.enum(['deleted', 'undone', 'retired'])) };

/** A record that is merged by field. A field that has never been changed has no stamp. */
const edited = { id, stamps: z.record(z.string(), z.number()), deleted: flag };

export const partySettings = {
  move: positive,
  charisma: z.int().check(z.gte(3), z.lte(18)),
  outsiders: z.boolean(),
  weapons: z.boolean(),
  guide: z.boolean(),
};

export const switchSettings = {
  strictChance: z.boolean(),
  gemGroups: z.literal([1, 5, 10]),
  copperPerGold: z.literal([50, 100]),
  boggedDown: z.boolean(),
  dailyWeather: z.boolean(),
};

export const paceSettings = {
  paceDivisor: z.optional(positive),
  hexMiles: z.optional(positive),
  marches: z.optional(z.array(z.enum(PERIOD_NAMES))),
};

export const campaignSchema = z.object({
  ...edited,
  name: z.string(),
  created: z.number(),
  /** The session that new entries go to. */
  session: id,
  /** The weather of its first morning. */
  firstWeather: z.int(),
  ...partySettings,
  ...switchSettings,
  ...paceSettings,
  /** S47's switch. */
  flatExperience: flag,
  /** S82's switch, and the mouths to feed where that is not the number of members. */
  getsLost: flag,
  mouths: z.optional(positive),
  /** S111's switch and its mules, and S113's gp a day. */
  countsLoad: flag,
  mules: z.optional(z.int()),
  upkeep: z.optional(z.number()),
  /** Ids of the tables pinned for one-click rolls. */
  pinned: z.array(z.string()),
});

export const sessionSchema = z.object({
  ...edited,
  campaign: id,
  name: z.string(),
  created: z.number(),
  recap: words,
});

export const entrySchema = z.object({
  ...versioned,
  campaign: id,
  session: id,
  /** Real time in milliseconds, which orders the facts. */
  created: z.number(),
  time: gameTime,
  /** The name of the move's definition. */
  move: z.string(),
  display: displaySchema,
  /** The log has no row for it. */
  hidden: flag,
  /** The entry whose row it shares, as a step shares its fight's. */
  partOf: z.optional(id),
  /** It does not replace what is being run. */
  aside: flag,
  /** Time passed and nothing came of it, so the log folds it in with its like. */
  quiet: flag,
  facts: z.array(factSchema),
  holds: z.array(rolledEntitySchema),
  /** The entry and line that it grew out of. */
  from: z.optional(z.object({ entry: id, path: z.string() })),
});

const thing = { ...edited, campaign: id, created: z.number() };

export const campaignEntitySchema = z.discriminatedUnion('is', [
  z.object({
    is: z.literal('member'),
    ...thing,
    name: z.string(),
    ac: z.optional(z.int()),
    hp: z.optional(z.int()),
    behind: flag,
    /** Absent for a player's character. `wage` is in gp a month, and `gear` in coins. */
    role: z.optional(z.enum(['hireling', 'bearer'])),
    wage: z.optional(z.number()),
    gear: z.optional(z.number()),
    /** A hired guide, with whom the party is never lost (S82). */
    guides: flag,
  }),
  z.object({
    is: z.literal('building'),
    ...thing,
    ward: z.int(),
    time: gameTime,
    what: z.string(),
    name: words,
    note: words,
    ...premisesFields,
    keeper: words,
    /** The entry that found it. */
    entry: words,
  }),
  z.object({
    is: z.literal('person'),
    ...thing,
    ...personFields,
    /** The first meeting. Those whom a ward's heading names have had none. */
    met: z.optional(
      z.object({
        entry: id,
        time: gameTime,
        place: z.string(),
        isOutside: flag,
        hex: z.optional(hexSchema),
        site: words,
        /** The bands that they spoke for. */
        company: z.optional(z.array(z.object({ id, hitPoints: z.array(z.number()) }))),
      }),
    ),
    building: words,
    note: words,
    standing: z.optional(z.number()),
  }),
  /** How the party stands with a House or a temple. */
  z.object({
    is: z.literal('tie'),
    ...thing,
    name: z.string(),
    note: words,
    standing: z.optional(z.number()),
  }),
  // The referee's edits, which lie over a rolled level. A room's `name` and `note` replace its title and its line.
  z.object({ is: z.literal('dungeon'), ...thing, name: words, pinned: flag, isEdited: flag }),
  z.object({ is: z.literal('room'), ...thing, name: words, note: words }),
  z.object({ is: z.literal('door'), ...thing, kind: z.optional(z.enum(DOOR_KINDS)) }),
  /** The marsh map. `ground` has a letter a hex, and a word a column. */
  z.object({
    is: z.literal('region'),
    ...thing,
    name: z.string(),
    ground: z.string().check(z.regex(/^[a-p.]{0,99}( [a-p.]{0,99}){0,98}$/)),
    ...z.pick(regionSchema, { city: true, cityName: true, rivers: true, roads: true }).shape,
  }),
  /** A place of the `map`; or with none, the referee's edits to a pin that was rolled. */
  z.object({
    is: z.literal('place'),
    ...thing,
    map: words,
    hex: z.optional(hexSchema),
    kind: z.optional(z.enum(PLACE_KINDS)),
    name: words,
    note: words,
    isKnown: flag,
    isGone: flag,
  }),
]);

/** A referee's own map, as a data URL. It can hold nothing but a raster picture. */
export const pictureSchema = z.object({
  id,
  data: z.string().check(z.regex(/^data:image\/(png|jpeg|webp|gif);base64,/)),
});

/** Its shape is the roller’s business: a roll is replayed before it is trusted. */
const part = z.custom<object>((value) => typeof value === 'object' && value !== null);

export const rollSchema = z.object({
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

export const ownTableSchema = z.object({ ...versioned, table: tableSchema });

/** A lair type and a typed stat line, under a creature's name in lower case; or corrected figures, under its sort. */
export const creatureSchema = z.object({
  ...edited,
  name: z.string(),
  stats: words,
  lair: words,
  ac: z.optional(z.int()),
  move: z.optional(z.number()),
  attacks: z.optional(z.array(z.string())),
  powers: z.optional(z.array(z.string())),
  morale: z.optional(z.int()),
});

/** What lost in a merge: a whole record, or the text of one of its fields. */
export const versionSchema = z.object({ id, store: z.string(), of: id, field: words, value: z.unknown() });

/** A record that could not be read, kept as it was. */
export const asideSchema = z.object({
  id,
  store: z.string(),
  reason: z.string(),
  value: z.optional(z.unknown()),
});

export type Campaign = z.infer<typeof campaignSchema>;
export type Session = z.infer<typeof sessionSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type CampaignEntity<Kind = string> = Extract<z.infer<typeof campaignEntitySchema>, { is: Kind }>;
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
