import * as z from 'zod/mini';
import { sum } from '../../engine/treasure';
import { fact, gameTime, type Entry, type World } from '../core';
import { creaturesOf, currentBand, isDead } from '../creatures';
import { foesOf } from './foes';
import { CAUSES, openingSchema, sideSchema, type Ended, type Fight, type Side } from './state';

const fight = z.string();

/** Builds a reducer that ignores facts about any fight but the current one, as a merge can produce. */
const during =
  <Fields extends { fight: string }>(change: (now: Fight, fact: Fields, world: World) => Partial<Fight>) =>
  (world: World, step: Fields): void => {
    if (world.fight.current?.id === step.fight)
      world.fight.current = { ...world.fight.current, ...change(world.fight.current, step, world) };
  };

/** Marks foes that are already beaten, as can happen after a merge, so that they yield experience once. */
function mustered(world: World, side: Side): Side {
  const beaten = creaturesOf(world, side.band).flatMap(({ condition }, index) =>
    condition && side.yieldsWhen.includes(condition) ? [index] : [],
  );
  return { ...side, out: [...new Set([...side.out, ...beaten])] };
}

function close(
  world: World,
  { time }: Entry,
  { down, dead, escaped }: Pick<Ended, 'down' | 'dead' | 'escaped'> = { down: [] },
): void {
  const now = world.fight.current;
  if (!now) return;
  // Sleep is judged at the hour in the entry, which stays when other entries that moved the clock are deleted.
  const foes = foesOf({ ...world, clock: { ...world.clock, time } }, now);
  const beaten = foes.filter((foe) => (foe.wasOut ? isDead(foe) : foe.condition));
  const fell: Record<string, number> = {};
  for (const { condition = '' } of beaten) fell[condition] = (fell[condition] ?? 0) + 1;
  // A foe that was beaten before this fight has already yielded its experience.
  const yielding = beaten.filter(
    ({ condition, wasOut, side }) => !wasOut && condition && side.yieldsWhen.includes(condition),
  );
  const experience = sum(yielding.map(({ side, wasCounted }) => (wasCounted ? 0 : side.experience)));
  for (const foe of yielding) if (!isDead(foe)) world.fight.spared.add(foe.key);
  const sides = now.sides.map((side) => ({
    band: currentBand(world, side.band),
    dead: side.dead,
    from: side.from,
  }));
  world.fight.ended.set(now.id, {
    rounds: now.round,
    fell,
    heads: foes.length,
    down,
    dead,
    escaped,
    experience,
    sides,
  });
  world.fight.current = undefined;
}

export const FIGHT_FACTS = {
  fightBegan: fact(
    { opening: openingSchema, sides: z.array(sideSchema) },
    (world, { opening, sides }, entry) => {
      close(world, entry);
      world.fight.current = {
        ...opening,
        id: entry.id,
        began: world.clock.time,
        round: 1,
        sides: sides.map((side) => mustered(world, side)),
        aims: {},
        morale: { passes: 0, checked: [] },
      };
    },
  ),
  joined: fact(
    { fight, sides: z.array(sideSchema) },
    during(({ sides, morale }, added, world) => ({
      sides: [...sides, ...added.sides.map((side) => mustered(world, side))],
      morale: { ...morale, isBroken: false },
    })),
  ),
  round: fact(
    { fight, round: z.int(), initiative: z.object({ party: z.int(), opposition: z.int() }) },
    during((_, { round, initiative }) => ({ round, initiative })),
  ),
  aimed: fact(
    { fight, foes: z.array(z.string()), member: z.string() },
    during(({ aims }, { foes, member }) => ({
      aims: { ...aims, ...Object.fromEntries(foes.map((foe) => [foe, member])) },
    })),
  ),
  pressed: fact(
    { fight, each: z.int() },
    during((_, { each }) => ({ each })),
  ),
  morale: fact(
    { fight, causes: z.array(z.enum(CAUSES)), holds: z.boolean() },
    during(({ morale: { passes, checked } }, { causes, holds }) => ({
      morale: { passes: passes + Number(holds), checked: [...checked, ...causes], isBroken: !holds },
    })),
  ),
  fightEnded: fact(
    {
      fight,
      down: z.array(z.string()),
      dead: z.optional(z.array(z.string())),
      escaped: z.optional(z.boolean()),
    },
    (world, ended, entry) => {
      if (world.fight.current?.id === ended.fight) close(world, entry, ended);
    },
  ),
  effect: fact({ name: z.string(), until: gameTime }, (world, { name, until }) => {
    world.fight.effects = [...world.fight.effects.filter((other) => other.name !== name), { name, until }];
  }),
  /** The city patrol has been called, and arrives at `due`. */
  summoned: fact({ due: gameTime }, (world, { due }, { id }) => (world.fight.patrol = { entry: id, due })),
};
