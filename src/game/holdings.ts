import * as z from 'zod/mini';
import { goodsSchema } from '../display/goods';
import { pictureRefSchema, planSchema } from './dungeon/plan-schema';
import { personFields, premisesFields } from './people/schemas';

// What a roll put into the world, each with an id for facts to name it by.

const words = z.optional(z.string());

const held = {
  id: z.string(),
  /** The line that shows it. */
  path: z.string(),
  /** Where it was rolled. A reroll of that makes another. */
  origin: z.string(),
  /** The room of a key in which it lies. */
  room: z.optional(z.int()),
};

export const pileSchema = z.object({
  is: z.literal('pile'),
  ...held,
  /** The line of the hoard that it is part of; empty where that is the whole entry. */
  hoard: z.string(),
  goods: goodsSchema,
});

const flag = z.optional(z.boolean());

const statsSchema = z.object({
  ac: z.int(),
  move: z.number(),
  by: z.optional(z.enum(['fly', 'swim'])),
  attacks: z.array(z.string()),
  perHead: flag,
  attacksAs: z.optional(z.int()),
  morale: z.int(),
  powers: z.optional(z.array(z.string())),
  dangerous: flag,
  estimated: z.boolean(),
  moraleEstimated: flag,
});

/** How an encounter opens. `arming` is the rounds that a sleeper needs, before taking off their AC (E5). */
export const meetingFields = {
  surprised: z.optional(z.enum(['neither', 'party', 'opposition'])),
  arming: z.optional(z.int()),
  ground: z.optional(z.enum(['open', 'forest', 'city', 'below'])),
};

/** Creatures of one sort and rank. */
export const bandSchema = z.object({
  is: z.literal('band'),
  ...held,
  one: z.string(),
  many: z.string(),
  hitPoints: z.array(z.number()),
  /** These six are absent from an entry of format 1. `sort` is what a correction of its figures goes by. */
  hd: z.optional(z.number()),
  hdPlus: z.optional(z.int()),
  stats: z.optional(statsSchema),
  sort: words,
  thinks: flag,
  isLeader: flag,
  /** A sort that has a lair, and the line that names it. `stats` is what format 1 had for a stat line. */
  creature: z.optional(z.object({ path: z.string(), name: z.string(), family: words, stats: words })),
  /** What the players take them for. */
  seeming: z.optional(z.object({ one: z.string(), many: z.string() })),
  /** It guards the end of the map at this path, and is not here. */
  beyond: words,
});

export const rolledEntitySchema = z.discriminatedUnion('is', [
  pileSchema,
  bandSchema,
  z.object({ is: z.literal('room'), ...held, title: words, furniture: words, lone: flag, flooded: flag }),
  z.object({ is: z.literal('trap'), ...held, what: z.string() }),
  z.object({
    is: z.literal('level'),
    ...held,
    plan: planSchema,
    picture: z.optional(pictureRefSchema),
    kind: z.string(),
    creatures: z.optional(z.literal('marsh')),
  }),
  /** Where a move below ground left the party, and the room's monster if it was met then. */
  z.object({
    is: z.literal('visit'),
    ...held,
    site: z.string(),
    area: z.int(),
    title: words,
    met: z.optional(bandSchema),
    /** The stuck door that stopped the walk, or was tried. */
    door: z.optional(z.int()),
  }),
  z.object({
    is: z.literal('building'),
    ...held,
    ward: z.int(),
    what: z.string(),
    ...premisesFields,
    /** A known building that this roll furnished. */ of: words,
  }),
  z.object({ is: z.literal('person'), ...held, ...personFields }),
  /** Someone who is remembered, met again. */
  z.object({ is: z.literal('acquaintance'), ...held, person: z.string() }),
  /** A reaction: the labels of its modifiers, and those of the party's figures that bore on it. */
  z.object({
    is: z.literal('reaction'),
    ...held,
    ...meetingFields,
    modifiers: z.array(z.string()),
    party: z.partial(z.object({ charisma: z.int(), outsiders: z.boolean(), weapons: z.boolean() })),
  }),
  /** A check that brought an encounter, which a guide may have rolled again (M4). */
  z.object({ is: z.literal('check'), ...held }),
  /** What a hoard's value is measured against. */
  z.object({ is: z.literal('worth'), ...held, value: z.number(), type: words, level: z.optional(z.int()) }),
]);

export type RolledEntity = z.infer<typeof rolledEntitySchema>;
export type Held<Kind extends RolledEntity['is']> = Extract<RolledEntity, { is: Kind }>;
export type Pile = Held<'pile'>;
export type Band = Held<'band'>;

/** A holding as a move makes it, before it has an id. */
export type Unnamed<Some = RolledEntity> = Some extends RolledEntity
  ? Omit<Some, 'id'> & { id?: string }
  : never;

export const heldIn = <Kind extends RolledEntity['is']>(
  { holds }: { holds: RolledEntity[] },
  kind: Kind,
): Held<Kind>[] => holds.filter((entity): entity is Held<Kind> => entity.is === kind);

/** The id of a holding in an entry's first version. */
export const firstId = (entry: string, { is, origin }: Unnamed): string => `${entry} ${is} ${origin}`;

/** The id of one creature of a band, counted from 0. */
export const creatureKey = (band: { id: string }, index: number): string => `${band.id} #${index + 1}`;

/** An encounter, a key or a room: what dice, a note or a quiet turn must not replace. */
export const isBeingRun = ({ holds }: { holds: RolledEntity[] }): boolean =>
  holds.some((held) => (held.is === 'band' ? !held.beyond : held.is === 'room' || held.is === 'visit'));
