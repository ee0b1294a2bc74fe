import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import { LIMITS } from '../common';
import { chanceSchema, flag, names, percent, words } from './fields';
import { KINDS, rulesSchema } from './rules-schema';

z.config(en());

export const PACK_FORMAT = 1;

const id = z.string().check(z.regex(/^[a-z0-9-]+$/, 'an id is made of a-z, 0-9 and hyphens'));
const pair = z.tuple([z.int(), z.int()]);
const rulingIds = z.optional(names);

const creatureSchema = z.object({
  /** Hit dice, such as `5`, `6-8`, `4+1`, `1-1` (one die minus one), `1/2` or `var`. People have none. */
  hd: words,
  /** Number appearing: `1`, `2-8` or dice. */
  number: words,
  book: words,
  /** If this is absent, the creature takes the kind of the table that led to it. */
  kind: z.optional(z.enum(KINDS)),
  smart: flag,
  plural: words,
  /** A family such as `dragon` or `giant`, for lists that name a whole family at once. */
  family: words,
  /** Percent chance of being met in its lair. */
  lair: z.optional(percent),
  /** Where it is met: by (B), on (O) or in (I) the water, with the likeliest first. */
  places: z.optional(z.string().check(z.regex(/^[BOI]{1,3}$/))),
  /** A shape-changer, which passes for a person. */
  guise: flag,
  /** A plant that is not rooted. */
  roams: flag,
  warship: flag,
  ac: z.optional(z.int()),
  move: z.optional(z.int()),
  note: words,
});

const itemSchema = z.object({
  users: words,
  note: words,
  /** What the players see before it is identified. */
  look: words,
  /** If true, the item's name is hidden from the players even after it is identified. */
  secret: flag,
  /** A sword's alignment table, where it is not the usual one. */
  alignment: z.optional(id),
});

const rowSchema = z.object({
  id,
  range: z.optional(z.union([pair, z.array(pair).check(z.minLength(1))])),
  /** Percent chance of this line, in a table with no die. */
  chance: z.optional(percent),
  text: z.string(),
  creature: z.optional(creatureSchema),
  item: z.optional(itemSchema),
  /** Marks a row of the reaction table as hostile or not. If it is absent, the row's text decides. */
  hostile: flag,
  rulings: rulingIds,
});

const wardSchema = z.object({
  number: z.int().check(z.gte(1), z.lte(98)),
  name: z.string(),
  heading: words,
  day: z.optional(chanceSchema),
  night: z.optional(chanceSchema),
  /** Rounds until the patrol answers a disturbance. */
  response: z.optional(z.int().check(z.gte(0))),
});

export const tableSchema = z.object({
  id,
  name: z.string().check(z.minLength(1)),
  /** The table's die. It is absent if every row has a percent chance of its own. */
  dice: words,
  note: words,
  /**
   * What a roller needs from every row. A replacement inherits it. `d100` means reactions, on any die, and
   * `named` means rows written as “Name: text”, which are looked up by that name.
   */
  needs: z.optional(
    z.enum(['creatures', 'amounts', 'loot', 'item-kinds', 'links', 'patrols', 'd100', 'named', 'text']),
  ),
  /** If true, a campaign sees no row twice until the table is used up. A replacement inherits it. */
  avoidRepeats: flag,
  /** The kind of its creatures. A replacement inherits it. */
  kind: z.optional(z.enum(KINDS)),
  /** Offers the table in the treasure panel under this code. A replacement inherits it. */
  treasureType: z.optional(z.string().check(z.minLength(1))),
  /** Makes the table a ward's establishments. A replacement inherits it. */
  ward: z.optional(wardSchema),
  rulings: rulingIds,
  rows: z.array(rowSchema).check(z.minLength(1), z.maxLength(LIMITS.rows, 'a table has at most 10,000 rows')),
});

const rulingSchema = z.object({
  id: z.string(),
  topic: z.string(),
  printed: z.string(),
  reading: z.string(),
  /** Where a stand-in comes from. Only stand-ins have one. */
  origin: words,
});

export const packSchema = z.object({
  format: z.literal(PACK_FORMAT),
  id,
  name: z.string(),
  credit: words,
  tables: z.array(tableSchema),
  rules: z.optional(z.partial(rulesSchema)),
  rulings: z.optional(z.array(rulingSchema)),
});

export type Pack = z.infer<typeof packSchema>;
export type TableData = z.infer<typeof tableSchema>;
export type RowData = z.infer<typeof rowSchema>;
export type Creature = z.infer<typeof creatureSchema>;
export type Ward = z.infer<typeof wardSchema>;
export type Ruling = z.infer<typeof rulingSchema>;
export type Range = [low: number, high: number];

export function rangesOf({ range }: Pick<RowData, 'range'>): Range[] {
  if (!range) return [];
  return typeof range[0] === 'number' ? [range as Range] : (range as Range[]);
}
