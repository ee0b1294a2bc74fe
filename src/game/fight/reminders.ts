import { counted, listed } from '../core';
import { armingFormula, armourWords } from '../creatures';
import { ableLines, type MemberRecord } from '../party';
import { countdownsInFight, countdownWords } from './countdowns';
import type { Fight } from './state';
import type { FightStatus } from './status';

// These reminders count down arming, patrols and effects. They only inform, and never block a move.

/** Returns the rounds until a member who was woken at night is armed (E5), if their armour class is known. */
export function roundsToArm({ arming, round, onWatch }: Fight, { id, ac }: MemberRecord): number | undefined {
  return arming === undefined || ac === undefined || onWatch?.includes(id)
    ? undefined
    : arming - ac - (round - 1);
}

/** Says when members who were woken at night will have their armour on (E5). */
function armingWords({ fight, lines, able, campaign }: FightStatus): string[] {
  const { arming, round, onWatch } = fight;
  if (arming === undefined) return [];
  const awake = lines.filter(({ record }) => onWatch?.includes(record.id));
  const sleepers = ableLines({ lines, able }).filter((line) => !awake.includes(line));
  const known = sleepers.flatMap(({ name: one, record }) => {
    const left = roundsToArm(fight, record);
    return left === undefined ? [] : { one, left };
  });
  const watch =
    round === 1 && awake.length > 0 ? `On watch, and armed: ${listed(awake.map(({ name }) => name))}` : '';
  if (known.length === 0 && (sleepers.length > 0 || !onWatch)) {
    const best = arming - (round - 1);
    if (round === 1)
      return [watch, `Sleepers need (${armingFormula(campaign, arming)}) rounds to put on armour`];
    return best > 0 ? [`Sleepers are armed if they wear ${armourWords(campaign, best)} or worse`] : [];
  }
  const waiting = known
    .filter(({ left }) => left > 0)
    .map(({ one, left }) => `${one} in ${counted(left, 'round')}`);
  const ready = known.filter(({ left }) => left === 0 && round > 1).map(({ one }) => one);
  return [
    watch,
    ready.length ? `Armed now: ${listed(ready)}` : '',
    waiting.length ? `${onWatch ? 'Armed' : 'Armed, unless on watch'}: ${listed(waiting)}` : '',
  ];
}

interface Patrol {
  entry: string;
  /** This is "The patrol", or "Patrol 2" if several have been called. */
  name: string;
  /** It arrives in this many rounds. */
  rounds: number;
}

/** Returns the patrols that have been called and have yet to join. */
export function patrolsOf({ world, fight }: FightStatus): Patrol[] {
  const called = world.fight.patrols.filter(({ due }) => due >= fight.began);
  const hasCome = (entry: string): boolean =>
    [fight, ...world.fight.ended.values()].some(({ sides }) => sides.some(({ from }) => from === entry));
  return called.flatMap(({ entry, due }, index) => {
    const name = called.length > 1 ? `Patrol ${index + 1}` : 'The patrol';
    return hasCome(entry) ? [] : { entry, name, rounds: Math.max(0, due - world.clock.time) };
  });
}

export function remindersOf(status: FightStatus): string[] {
  const { fight, world, library } = status;

  return [
    fight.round === 1 && fight.surprised === 'opposition'
      ? 'They are surprised: first, the party has a free attack'
      : '',
    fight.round === 1 && fight.surprised === 'party' ? 'The party is surprised' : '',
    ...armingWords(status),
    ...patrolsOf(status).map(({ name, rounds }) =>
      rounds ? `${name} comes in ${counted(rounds, 'round')}` : `${name} is here`,
    ),
    ...countdownsInFight(status).map((effect) =>
      countdownWords(effect, world.clock.time, library.rules('dungeon').turnMinutes),
    ),
  ].filter(Boolean);
}
