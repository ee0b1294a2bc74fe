import * as z from 'zod/mini';
import { hasArrived, hexSchema } from '../../engine/region';
import { fact, ONLY_ADDS, optionalFlag, type World } from '../core';
import { lastJourney, outdoorsOf } from './location';
import {
  belowSchema,
  groundSchema,
  journeySchema,
  legsSchema,
  periodSchema,
  type Journey,
  type Outdoors,
} from './state';

// These are all the facts that move the party, so that it is always in exactly one place.

/** Changes the party's outdoor position. From a ward or a dungeon, that is where it will come out. */
function changeOutdoors(world: World, change: (now: Outdoors) => Outdoors): void {
  const { location } = world.party;
  const outdoors = change(outdoorsOf(world));
  world.party.location = 'outdoors' in location ? { ...location, outdoors } : outdoors;
}

function setJourney(world: World, journey: Journey | undefined): void {
  changeOutdoors(world, ({ ground, hex, believed }) =>
    journey && !hasArrived(journey)
      ? { kind: 'journey', ground, hex, believed, journey }
      : { kind: 'hex', ground, hex, believed, cameBy: journey },
  );
}

export function goOutdoors(world: World): void {
  world.party.location = outdoorsOf(world);
}

export const PARTY_FACTS = {
  /** The party's hex, with those that it passed `through` to get there, if it walked. */
  at: fact(
    {
      hex: hexSchema,
      believed: z.optional(z.tuple([z.int(), z.int()])),
      through: z.optional(z.array(hexSchema)),
      isSetByHand: optionalFlag,
    },
    (world, { hex, believed }) => changeOutdoors(world, (now) => ({ ...now, hex, believed })),
    { blocksRevision: true, isSetByHand: ({ isSetByHand }) => isSetByHand === true },
  ),
  ground: fact({ ground: groundSchema }, (world, { ground }) =>
    changeOutdoors(world, (now) => ({ ...now, ground })),
  ),
  /** How far a journey has come. A fact with no `journey` ends it. */
  journey: fact({ journey: z.optional(journeySchema) }, (world, { journey }) => setJourney(world, journey), {
    blocksRevision: true,
  }),
  /** A journey has new legs or a new goal, and keeps the miles that it has made. */
  rerouted: fact(
    { journey: z.string(), legs: legsSchema, goal: journeySchema.shape.goal },
    (world, { journey, legs, goal }) => {
      const now = lastJourney(world);
      if (now?.id === journey) setJourney(world, { ...now, legs, goal });
    },
  ),
  /**
   * The party spent time outdoors. `trail` has a journey's periods, and `skies` the first and last weather.
   */
  marched: fact(
    { miles: z.number(), trail: z.optional(z.array(periodSchema)), skies: z.optional(z.array(z.string())) },
    (world) => {
      goOutdoors(world);
      world.party.hasMarched = true;
    },
  ),
  /** The entry is about a ward. It takes the party there only if `isThere`. */
  inWard: fact(
    { ward: z.int(), isThere: optionalFlag },
    (world, { ward, isThere }) => {
      if (isThere)
        world.party = { location: { kind: 'ward', ward, outdoors: outdoorsOf(world) }, hasMarched: false };
    },
    { onlyAdds: ({ isThere }) => !isThere },
  ),
  /** The entry is about a hex. It moves nobody. */
  here: fact({ hex: hexSchema }, () => undefined, ONLY_ADDS),
  /** The party's place below ground. A fact with no `below` puts it outdoors, wherever it was. */
  below: fact(
    { below: z.optional(belowSchema) },
    (world, { below }) => {
      const outdoors = outdoorsOf(world);
      world.party.location = below ? { kind: 'below', below, outdoors } : outdoors;
    },
    { blocksRevision: true },
  ),
};
