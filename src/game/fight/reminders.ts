import { counted, listed } from '../core';
import { runningEffects } from './effects';
import { effectWords } from './outcome-text';
import type { FightStatus } from './status';

// These reminders count down arming, patrols and effects. They only inform, and never block a move.

/** Says when members who were woken at night will have their armour on (E5). */
function armingWords({ fight: { arming, round }, able }: FightStatus): string[] {
  if (arming === undefined) return [];
  const roundsLeft = (ac: number): number => arming - ac - (round - 1);
  const known = able.flatMap(({ one, record: { ac } }) =>
    ac === undefined ? [] : [{ one, left: roundsLeft(ac) }],
  );
  if (known.length === 0) {
    const best = arming - (round - 1);
    if (round === 1) return [`Sleepers need ${arming} − AC rounds to arm`];
    return best > 0 ? [`Sleepers are armed if their AC is ${best} or worse`] : [];
  }
  const waiting = known
    .filter(({ left }) => left > 0)
    .map(({ one, left }) => `${one} in ${counted(left, 'round')}`);
  const ready = known.filter(({ left }) => left === 0 && round > 1).map(({ one }) => one);
  return [
    ready.length ? `Armed now: ${listed(ready)}` : '',
    waiting.length ? `Armed, unless on watch: ${listed(waiting)}` : '',
  ];
}

/** Returns the entry of a called patrol that has yet to join, and the rounds until it arrives. */
export function patrolOf({
  world: {
    fight: { patrol, ended },
    clock: { time },
  },
  fight,
}: FightStatus): { entry: string; rounds: number } | undefined {
  if (!patrol || patrol.due < fight.began) return undefined;
  const hasCome = [fight, ...ended.values()].some(({ sides }) =>
    sides.some(({ from }) => from === patrol.entry),
  );
  return hasCome ? undefined : { entry: patrol.entry, rounds: Math.max(0, patrol.due - time) };
}

export function remindersOf(status: FightStatus): string[] {
  const { fight, world, library } = status;
  const patrol = patrolOf(status);
  return [
    fight.round === 1 && fight.surprised === 'opposition'
      ? 'They are surprised: first, the party has a free attack'
      : '',
    fight.round === 1 && fight.surprised === 'party' ? 'The party is surprised' : '',
    ...armingWords(status),
    patrol
      ? patrol.rounds
        ? `The patrol comes in ${counted(patrol.rounds, 'round')}`
        : 'The patrol is here'
      : '',
    ...runningEffects(world).map((effect) =>
      effectWords(effect, world.clock.time, library.rules('dungeon').turnMinutes),
    ),
  ].filter(Boolean);
}
