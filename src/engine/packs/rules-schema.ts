import * as z from 'zod/mini';
import { characterRules } from './character-schema';
import { chanceSchema, count, dice, names, percent, words } from './fields';
import { fightRules, statsRules } from './fight-schema';
import { glossaryRules } from './glossary-schema';

export const KINDS = ['people', 'patrol', 'ship', 'animal', 'plant', 'monster', 'cthuloid'] as const;
export type Kind = (typeof KINDS)[number];

/** The percentages to use when a map setting is at its lowest and at its highest. */
const percents = z.tuple([percent, percent]);

const troopSchema = z.object({
  name: z.string(),
  plural: z.string(),
  level: z.int().check(z.gte(0)),
  class: words,
  ac: z.int(),
  armour: words,
  arms: names,
  mount: words,
  note: words,
  /** The bonus of the one magic weapon among its arms. */
  magic: z.optional(count),
  /** The id of the table that gives how many spells it casts a day. */
  spellsADay: words,
  spellsKnown: words,
  /** The id of the table that gives its animal companion. */
  companion: words,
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
    /** How many faces of a d6 go to each place (by, on or in water) when a row lists one, two or three. */
    places: z.array(z.array(count)),
    fishingVillage: chanceSchema,
    villageTimes: count,
    loneLevel: dice,
    headsPerLeader: count,
    /** The levels of a group's leaders, highest first. */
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
  characters: characterRules,
  glossary: glossaryRules,
  delve: z.object({
    force: chanceSchema,
    listen: chanceSchema,
    secretDoor: chanceSchema,
    trapSprings: chanceSchema,
    /** The damage for each 10 ft fallen. */
    fall: dice,
    torchTurns: count,
    lanternTurns: count,
    /** One turn in this many is spent resting. */
    restEvery: count,
    newRoomTurns: count,
    /** The feet of known ground covered in a turn, for each inch of movement rate. */
    feetPerInch: count,
    marshTable: z.string(),
    /** How far a marsh creature's hit dice may be from the level. */
    marshSpread: count,
  }),
  dressing: z.object({
    ownRoom: chanceSchema,
    trap: chanceSchema,
    trick: chanceSchema,
    /** The least area of a large room and the greatest area of a small one, in squares. */
    largeFrom: count,
    smallTo: count,
    /** Words in a room's title that require a large, a small or a round room. */
    large: names,
    small: names,
    round: names,
    /** Words anywhere in a room's description that put water or furniture on the map. */
    flooded: names,
    furniture: z.record(z.string(), names),
  }),
  wayfaring: z.object({
    lost: z.object({ marshland: chanceSchema, forest: chanceSchema, agricultural: chanceSchema }),
    forage: chanceSchema,
    foraged: dice,
  }),
  factionTurns: z.object({
    /** At most this many of a faction's resources bear on a turn, and as many of its rival's. */
    mostResources: count,
    /** The chance that a turn with no mark makes news of a setback. */
    setback: chanceSchema,
  }),
  /** The figures for rolling a map. The sea is a share of all hexes, and the other shares are of land. */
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
    /** The chance that a rumour tells of what its subject has, and adds nothing to it. */
    seenRumour: z.optional(chanceSchema),
    /** The chance that a want comes from the calling's own table. For callings in `wholly` it always does. */
    tradeWant: chanceSchema,
    wholly: names,
    /** Word prefixes that identify each calling (for wants) and trade (for shops). The first match wins. */
    callings: z.record(z.string(), names),
    trades: z.record(z.string(), names),
    /** Each list holds the everyday names of one trade. A search takes the first of them that the ward has. */
    tradeNames: z.optional(z.array(names)),
    wares: dice,
    /** How many of the first rows of a table of wares are always on sale. */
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
        tie: words,
        manner: z.string(),
        want: z.string(),
      }),
    ),
  }),
  minds: z.object({ egoFrom: count, ego: dice, mostPowers: count }),
  /**
   * Weights are in coins. `loads` gives the heaviest load at each movement rate, and `weights` is keyed by
   * words that describe an item.
   */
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
  /** For each treasure type, the creatures and families that have it. */
  lairs: z.record(z.string(), names),
});

export type Rules = z.infer<typeof rulesSchema>;
export type Troop = z.infer<typeof troopSchema>;
