import { DAY, grouped, HOUR } from '../../engine/common';
import { capital, counted, type Fact, type World } from '../core';
import { isGone } from '../creatures';
import type { Effect } from './state';
import type { FightStatus } from './status';
import { whoWords } from './step-text';

/** Forgets the effects that had already ended before the clock moved. */
export function dropEndedEffects({ fight }: World, { from }: Fact<'clock'>): void {
  if (fight.effects.some(({ until }) => until <= from))
    fight.effects = fight.effects.filter(({ until }) => until > from);
}

/** Returns a creature's timed conditions that are running, or that ended as the clock last moved. */
function timedConditions({ creatures, clock }: World, key: string): (Effect & { kind: string })[] {
  const conditions = creatures.conditions.get(key) ?? [];
  if (isGone({ conditions })) return [];
  return conditions.flatMap(({ kind, until = 0, label = kind }) =>
    until > clock.previous ? { kind, until, name: label } : [],
  );
}

/** A condition that lasts longer than this will outlast any fight, so the fight does not count it down. */
const SOON = 2 * HOUR;

/** Returns the effects, and the conditions that will soon end for those who are in the fight. */
export function countdownsInFight({ world, foes, members }: FightStatus): Effect[] {
  const timed = [...foes, ...members].flatMap((who) =>
    timedConditions(world, who.key)
      .filter(({ until }) => until <= world.clock.time + SOON)
      .map((one) => ({ ...one, who })),
  );
  const conditions = [...grouped(timed, ({ kind, until }) => `${kind} ${until}`).values()].map((alike) => ({
    name: capital(`${whoWords(alike.map(({ who }) => who))} ${alike[0]?.kind}`),
    until: alike[0]?.until ?? 0,
  }));
  return [...world.fight.effects, ...conditions];
}

/** Returns the effects, and the timed conditions that the foes of the last fight were left with. */
export function countdownsAfterFight(world: World): Effect[] {
  const timed = world.fight.helpless.flatMap((key) => timedConditions(world, key));
  return [...world.fight.effects, ...new Map(timed.map((one) => [`${one.name} ${one.until}`, one])).values()];
}

/** Says a length in the largest unit that suits it, rounded down. */
export function lengthWords(minutes: number, turnMinutes: number): string {
  if (minutes >= 2 * DAY) return counted(Math.floor(minutes / DAY), 'day');
  if (minutes > 2 * HOUR) return counted(Math.floor(minutes / HOUR), 'hour');
  return minutes >= 2 * turnMinutes
    ? counted(Math.floor(minutes / turnMinutes), 'turn')
    : counted(minutes, 'round');
}

/** Describes a countdown, such as "Web: 2 rounds left" or "Web: ended". */
export const countdownWords = ({ name, until }: Effect, time: number, turnMinutes: number): string =>
  until <= time ? `${name}: ended` : `${name}: ${lengthWords(until - time, turnMinutes)} left`;
