import * as z from 'zod/mini';
import { isDice } from '../notation';
import { fightRules, statsRules } from './fight-schema';

export const KINDS = ['people', 'patrol', 'ship', 'animal', 'plant', 'monster', 'cthuloid'] as const;
export type Kind = (typeof KINDS)[number];

const count = z.int().check(z.gte(1));
const dice = z.string().check(z.refine(isDice, 'is not dice notation'));
const names = z.array(z.string());
const percent = z.int().check(z.gte(0), z.lte(100));
/** At the least and the most of a setting. */
const percents = z.tuple([percent, percent]);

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
  stats: statsRules,
  fights: fightRules,
  delve: z.object({
    force: chanceSchema,
    listen: chanceSchema,
    secretDoor: chanceSchema,
    trapSprings: chanceSchema,
    /** For each 10 ft. */
    fall: dice,
    torchTurns: count,
    lanternTurns: count,
    /** One turn in this many is spent resting. */
    restEvery: count,
    newRoomTurns: count,
    /** Of known ground in a turn, for each inch of move. */
    feetPerInch: count,
    marshTable: z.string(),
    /** How far a marsh creature's hit dice may be from the level. */
    marshSpread: count,
  }),
  dressing: z.object({
    ownRoom: chanceSchema,
    trap: chanceSchema,
    trick: chanceSchema,
    /** In squares. */
    largeFrom: count,
    smallTo: count,
    /** Words in a room's title that call for such a room. */
    large: names,
    small: names,
    round: names,
    /** Words anywhere in its line that put water or furniture on the map. */
    flooded: names,
    furniture: z.record(z.string(), names),
  }),
  wayfaring: z.object({
    lost: z.object({ marshland: chanceSchema, forest: chanceSchema, agricultural: chanceSchema }),
    forage: chanceSchema,
    foraged: dice,
  }),
  /** Of a rolled map. The sea is a share of all its hexes, and the rest are shares of its land. */
  country: z.object({
    city: z.string(),
    sea: percents,
    rivers: percents,
    lakes: percents,
    forest: percents,
    farmland: percent,
    rough: percent,
    hexesPerVillage: count,
    mostVillages: count,
  }),
  people: z.object({
    metAgain: chanceSchema,
    falseRumour: chanceSchema,
    /** That a want is drawn on the calling's own table, which for those listed in `wholly` it always is. */
    tradeWant: chanceSchema,
    wholly: names,
    /** The beginnings of words that mark each calling (for wants) and trade (for signs and wares). The first fits. */
    callings: z.record(z.string(), names),
    trades: z.record(z.string(), names),
    wares: dice,
    /** How many of a table's first rows are always to be had. */
    staples: count,
    beds: dice,
    hirelings: dice,
    doorsAnHour: count,
    notables: z.array(
      z.object({
        id: z.string(),
        ward: count,
        name: z.string(),
        people: z.string(),
        what: z.string(),
        tie: z.optional(z.string()),
        manner: z.string(),
        want: z.string(),
      }),
    ),
  }),
  minds: z.object({ egoFrom: count, ego: dice, mostPowers: count }),
  /** Weights are in coins. `loads` gives the most that is carried at each rate, and `weights` goes by a thing's words. */
  ledger: z.object({
    loads: z.array(z.tuple([count, count])).check(z.minLength(1)),
    weights: z.record(z.string(), count),
    jewellery: count,
    other: count,
    mule: count,
    gear: count,
    bearerGear: count,
    healing: dice,
    upkeep: z.number(),
    daysInMonth: count,
  }),
  charges: z.object({ wand: count, staff: count, none: names }),
  /** Creatures and families by treasure type. */
  lairs: z.record(z.string(), names),
});

export type Rules = z.infer<typeof rulesSchema>;
export type Troop = z.infer<typeof troopSchema>;
