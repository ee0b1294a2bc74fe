import * as z from 'zod/mini';
import { isDice } from '../notation';
import { chanceSchema, flag, names } from './fields';

export const SAVES = ['death', 'wands', 'stone', 'breath', 'spells'] as const;
export type Save = (typeof SAVES)[number];

/** Tests for valid damage, which is dice or a fixed number. `0` is a hit that does no damage. */
export const isDamage = (text: string): boolean => /^\d{1,4}$/.test(text) || isDice(text);

const some = z.optional(z.number());
const arms = { ac: z.int(), attacks: z.array(z.string().check(z.refine(isDamage, 'is no damage'))) };

export const statsRules = z.object({
  move: z.int(),
  /** Estimated armour class and attacks by hit dice, for creatures that are not listed. */
  estimates: z.array(z.object({ from: z.int(), ...arms })),
  morale: z.object({ base: z.int(), hitDiceEach: z.int(), most: z.int(), plant: z.int() }),
  commoner: z.object(arms),
  fighter: z.object(arms),
  otherClass: z.object(arms),
  fighters: names,
  /** The classes and creatures that use each spell list. List `mage` has tables `mage-spells-1` and up. */
  casters: z.record(z.string(), names),
  /** Creatures' stats, keyed by the id of the first pack that has their table and then by row id. */
  listed: z.record(
    z.string(),
    z.record(
      z.string(),
      z.object({
        ...arms,
        move: some,
        fly: some,
        swim: some,
        morale: some,
        powers: z.optional(names),
        dangerous: flag,
        perHead: flag,
        origin: z.string(),
      }),
    ),
  ),
});

export const fightRules = z.object({
  target: z.int(),
  saves: z.record(z.enum(SAVES), z.int()),
  moraleDice: z.string(),
  moralePasses: z.int(),
  foesEach: z.int(),
  /**
   * The chance of escape and its modifiers, in percent. `fewer` applies when the party is outnumbered, and
   * `more` when it outnumbers its pursuers.
   */
  escape: z.record(z.enum(['base', 'forest', 'speed', 'fewer', 'more', 'least', 'most']), z.int()),
  pursuit: chanceSchema,
  distraction: chanceSchema,
  flatExperience: z.int(),
  experience: z.array(z.object({ hd: z.int(), plus: z.int(), base: z.int(), bonus: z.int() })),
  /** The powers that come with a hit. */
  onAHit: z.array(z.object({ power: z.string(), save: z.optional(z.enum(SAVES)) })),
  /** The powers that a fight gives no reminder of, and that an encounter explains only if there is no other. */
  minorPowers: z.optional(names),
});
