import * as z from 'zod/mini';
import type { Goods } from '../display/goods';
import { PERIOD } from '../engine/common';
import type { Checked } from '../engine/marsh';
import { hexSchema, TERRAINS, VIAS, type Ground, type Hex, type Marching } from '../engine/region';
import type { Effect, Ended, Fight } from './fight/state';
import type { Band, Pile } from './holdings';
import { without } from './ledger/parts';
import { NO_COINS, type Coins, type Fate, type Flow } from './ledger/state';

export const gameTime = z.int().check(z.gte(0));

const ground = { terrain: z.enum(TERRAINS), via: z.optional(z.enum(VIAS)), rough: z.optional(z.boolean()) };
export const groundSchema = z.object(ground);

export const legsSchema = z.array(
  z.object({
    ...ground,
    hexes: z.number().check(z.gte(0)),
    crossing: z.optional(z.boolean()),
    hex: z.optional(hexSchema),
    meant: z.optional(z.tuple([z.int(), z.int()])),
  }),
);

export const journeySchema = z.object({ id: z.string(), legs: legsSchema, leg: z.int(), miles: z.number() });
export type Journey = z.infer<typeof journeySchema>;

export const checkedSchema = z.object({
  period: z.int(),
  due: z.optional(gameTime),
  crossing: z.optional(z.boolean()),
});

/** One period of a march. */
export const periodSchema = z.object({
  time: z.number(),
  weather: z.string(),
  miles: z.number(),
  met: z.optional(z.string()),
});

/** The party below ground. A `site` is the entry that rolled a level. */
export const belowSchema = z.object({
  site: z.string(),
  area: z.int(),
  /** When it went in, and when it last rested. */
  since: gameTime,
  rested: gameTime,
  /** Walked over known ground since the last turn was counted. */
  feet: z.number(),
});
export type Below = z.infer<typeof belowSchema>;

export const lightSchema = z.object({ what: z.enum(['torch', 'lantern']), until: gameTime });

export const PIN_KINDS = ['camp', 'settlement', 'village', 'lair', 'dungeon', 'treasure'] as const;

/** Something rolled that has a hex. `entry` holds it, and for a treasure map `pile` is the map. */
export const pinnedSchema = z.object({
  hex: hexSchema,
  kind: z.enum(PIN_KINDS),
  name: z.string(),
  entry: z.optional(z.string()),
  pile: z.optional(z.string()),
  /** The entry is a hoard alone, which a rumour has placed. */
  isHoard: z.optional(z.boolean()),
});
/** `isAstray` if the party was lost when it came upon it. */
export type Pinned = z.infer<typeof pinnedSchema> & { entry: string; isAstray?: boolean };

export const CONDITIONS = ['slain', 'asleep', 'fled', 'surrendered'] as const;
export type Condition = (typeof CONDITIONS)[number];

export const FOLLOW_UPS = ['door', 'lair', 'map'] as const;
export type FollowUp = (typeof FOLLOW_UPS)[number];

/** How things stand: the facts of a campaign's entries, applied in order. Only a fact changes it. */
export interface World {
  time: number;
  /** The entry that last moved the clock. */
  clockBy?: string;
  weather: number;
  checked?: Checked;
  /** The last travel day on which the daily reroll was used. */
  rerollDay?: number;
  /** City hours that an encounter left unspent. */
  hoursLeft?: number;
  /** Where the party is, when no journey is under way. */
  ground: Ground;
  marching: Marching;
  journey?: Journey;
  /** The periods of that journey so far. */
  trail: z.infer<typeof periodSchema>[];
  /** On the marsh map: where the party is, and where it thinks that it is while it is lost. */
  hex?: Hex;
  believed?: Hex;
  /** The keys of the hexes that it has been in. Those of a lost party wait until it has its bearings. */
  walked: Set<number>;
  strayed: number[];
  /** By a hex's key: the entries of what happened there. */
  happened: Map<number, string[]>;
  /** By their entry, or by a treasure map's pile. */
  pins: Map<string, Pinned>;
  /** Rations, once any are recorded. */
  food?: number;
  /** The last travel day whose morning has been rolled for, and whose food has been eaten. */
  setOutDay?: number;
  /** The ward that the party last spent hours in, until it marches. */
  ward?: number;
  /** By ward, and by person: what has happened there, and when they were met. */
  wards: Map<number, string[]>;
  meetings: Map<string, { entry: string; time: number; created: number }[]>;
  /** By entry. */
  rumours: Map<string, { text: string; pin?: string; lead?: string }>;
  /** By site. A dungeon goes by the site of its first level. */
  levels: Map<string, { dungeon: string; depth: number; name: string }>;
  below?: Below;
  light?: z.infer<typeof lightSchema>;
  /** By site: the areas that have been filled anew since the party was last in them. */
  restocked: Map<string, ReadonlySet<number>>;
  /** By dungeon: the entries of the party's walks in it. */
  delves: Map<string, string[]>;
  /** By site: the areas that the party has been in, and the doors that it has found or forced. */
  explored: Map<string, ReadonlySet<number>>;
  opened: Map<string, ReadonlySet<number>>;
  /** Traps that have sprung, or been made safe. */
  safe: Set<string>;
  /** By pile: what the party has, and the find that took it. */
  taken: Map<string, { entry: string; goods: Goods; isOld?: boolean }>;
  /** By pile: the ids under which parts of it were taken. */
  parts: Map<string, string[]>;
  /** Coins that have come in other than as finds, and gone out. Change is a negative coin among those that went. */
  flows: Record<Flow, Coins>;
  /** By place. */
  stashes: Map<string, Coins>;
  /** What has been bought, by its entry. */
  gear: Map<string, string>;
  /** By a taken pile's id, or a purchase's. */
  fates: Map<string, Fate>;
  /** The fights, and the gold of each pile, for which experience has been awarded; and the piles that were held back. */
  awarded: Map<string, number>;
  unsafe: Set<string>;
  /** By member. */
  experience: Map<string, number>;
  left: Set<string>;
  identified: Set<string>;
  /** The latest figures of piles and bands whose entry has been changed. */
  corrected: Map<string, Pile | Band>;
  /** By band: the entry in which it was first met. */
  met: Map<string, string>;
  /** By `followUpKey`: the entry that opened a door, rolled a lair or followed a map. */
  followUps: Map<string, { entry: string; created: number }>;
  /** By creature, or member of the party. */
  damage: Map<string, number>;
  conditions: Map<string, Condition>;
  fight?: Fight;
  /** By the entry that began it. */
  fought: Map<string, Ended>;
  /** Those that are running, and those that ended when the clock last moved. */
  effects: Effect[];
  patrol?: { entry: string; due: number };
  /** By entry, where the referee has said whether the players saw it. */
  seen: Map<string, boolean>;
  /** By `noteKey`. */
  notes: Map<string, string>;
  /** The tables whose rows stay out once drawn. */
  untilReset: Set<string>;
  /** By table: the rows that each entry has drawn since they were last put back. */
  drawn: Map<string, { entry: string; rows: string[] }[]>;
}

export const followUpKey = (kind: FollowUp, entity: string): string => `${kind} ${entity}`;
export const noteKey = (entry: string, path: string): string => `${entry} ${path}`;

export const newWorld = (weather: number): World => ({
  time: PERIOD,
  weather,
  ground: { terrain: 'marshland' },
  marching: 'usual',
  trail: [],
  walked: new Set(),
  strayed: [],
  happened: new Map(),
  pins: new Map(),
  wards: new Map(),
  meetings: new Map(),
  rumours: new Map(),
  levels: new Map(),
  restocked: new Map(),
  delves: new Map(),
  explored: new Map(),
  opened: new Map(),
  safe: new Set(),
  taken: new Map(),
  parts: new Map(),
  flows: { received: NO_COINS, spent: NO_COINS, shared: NO_COINS },
  stashes: new Map(),
  gear: new Map(),
  fates: new Map(),
  awarded: new Map(),
  unsafe: new Set(),
  experience: new Map(),
  left: new Set(),
  identified: new Set(),
  corrected: new Map(),
  met: new Map(),
  followUps: new Map(),
  damage: new Map(),
  conditions: new Map(),
  fought: new Map(),
  effects: [],
  seen: new Map(),
  notes: new Map(),
  untilReset: new Set(),
  drawn: new Map(),
});

/** A pile or band as it is now, which a copy made earlier follows. */
export const current = <Some extends Pile | Band>({ corrected }: World, entity: Some): Some => {
  const now = corrected.get(entity.id);
  if (now?.is === 'band' && entity.is === 'band') return { ...entity, hitPoints: now.hitPoints };
  return now?.is === 'pile' && entity.is === 'pile' ? { ...entity, goods: now.goods } : entity;
};

/** What is still there of a pile that has not been taken whole. */
export const remainsOf = (world: World, pile: Pile): Goods =>
  without(
    current(world, pile).goods,
    (world.parts.get(pile.id) ?? []).flatMap((part) => world.taken.get(part)?.goods ?? []),
  );
