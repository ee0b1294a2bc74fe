import * as z from 'zod/mini';
import { isDice } from '../dice/notation';

export const KINDS = ['people', 'patrol', 'ship', 'animal', 'plant', 'monster', 'cthuloid'] as const;
export type Kind = (typeof KINDS)[number];

const count = z.int().check(z.gte(1));
const dice = z.string().check(z.refine(isDice, 'is not dice notation'));
const names = z.array(z.string());

export const chanceSchema = z.tuple([z.int().check(z.gte(0)), count]);

const troopSchema = z.object({
  name: z.string(),
  plural: z.string(),
  level: z.int().check(z.gte(0)),
  class: z.optional(z.string()),
  ac: z.int(),
  armour: z.optional(z.string()),
  arms: names,
  mount: z.optional(z.string()),
  note: z.optional(z.string()),
  /** The bonus of the one magic weapon among its arms. */
  magic: z.optional(count),
  /** The table of its spells a day. */
  spellsADay: z.optional(z.string()),
  spellsKnown: z.optional(z.string()),
  /** The table of its animal companion. */
  companion: z.optional(z.string()),
});

/** The sources' numbers that are not rows of a table. A later pack replaces a whole section. */
export const rulesSchema = z.object({
  treasure: z.object({ silverPerGold: count, gemStep: chanceSchema, topGem: count, groupAbove: count }),
  roomTreasure: z.object({
    die: count,
    mostGemChance: count,
    leastMagicChance: count,
    mostMagicChance: count,
    levels: z.array(z.object({ from: count, silver: z.string(), gold: z.string(), gems: dice })),
  }),
  meeting: z.object({
    surprise: chanceSchema,
    surprisedFeet: dice,
    feet: dice,
    perHitDie: z.partialRecord(z.enum(KINDS), z.int()),
    outsiders: z.int(),
    weapons: z.int(),
    commonerHp: dice,
    books: z.record(z.string(), z.string()),
  }),
  city: z.object({
    dayFrom: z.int(),
    nightFrom: z.int(),
    day: chanceSchema,
    night: chanceSchema,
    classed: chanceSchema,
    classedLevel: dice,
    levelsPerPermanent: count,
    levelsPerTemporary: count,
    troops: z.array(troopSchema),
  }),
  marsh: z.object({
    checks: z.object({
      morning: chanceSchema,
      afternoon: chanceSchema,
      evening: chanceSchema,
      night: chanceSchema,
    }),
    landscape: z.object({ marshland: count, forest: count, agricultural: count, road: count, rough: count }),
    slowedBy: z.string(),
    slowing: count,
    /** Faces of the d6 for each place, when one, two or three are listed. */
    places: z.array(z.array(count)),
    fishingVillage: chanceSchema,
    villageTimes: count,
    loneLevel: dice,
    headsPerLeader: count,
    /** Highest first. */
    leaderLevels: z.tuple([count, count, count]),
    weaponFromLevel: count,
    giftFromLevel: count,
    armingRounds: count,
  }),
  standIns: z.object({
    hitDie: count,
    noHitDice: dice,
    variableHitDice: dice,
    situations: z.array(z.object({ label: z.string(), value: z.int() })),
    paceDivisor: count,
    hexMiles: count,
    marches: z.array(z.enum(['morning', 'afternoon', 'evening', 'night'])),
    seaMiles: count,
  }),
  dungeon: z.object({
    monster: chanceSchema,
    guardedTreasure: chanceSchema,
    unguardedTreasure: chanceSchema,
    wanderingDie: dice,
    wanderingOn: count,
    turnMinutes: count,
    hitDie: count,
    number: dice,
    deepestLevel: count,
    guardianLevel: dice,
    levels: z.array(z.object({ from: count, monsters: z.string() })),
  }),
  charges: z.object({ wand: count, staff: count, none: names }),
  /** Creatures and families by treasure type. */
  lairs: z.record(z.string(), names),
});

export type Rules = z.infer<typeof rulesSchema>;
export type Troop = z.infer<typeof troopSchema>;
