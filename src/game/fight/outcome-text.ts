import { capital, counted, joined, listed } from '../core';

/** How a fight came out. */
export interface FightOutcome {
  rounds: number;
  /** Counts the beaten foes by condition, such as `{ slain: 7 }`. */
  fell: Record<string, number>;
  heads: number;
  /** Names the members who went down in the fight. */
  down: string[];
  dead?: string[];
  escaped?: boolean;
  experience: number;
}

export function outcomeWords(
  foes: string,
  { rounds, fell, heads, down, dead = [], escaped, experience }: FightOutcome,
): string {
  const fates = Object.entries(fell).map(
    ([condition, count]) => `${count === heads && heads > 1 ? 'all' : count} ${condition}`,
  );
  const parts = [
    fates.join(', '),
    dead.length && `${listed(dead)} killed`,
    down.length && `${listed(down)} down`,
    escaped && 'the party fled',
    `${experience.toLocaleString('en')} XP`,
  ];
  return capital(`fought ${foes}, ${counted(rounds, 'round')}: ${joined(parts, '; ')}`);
}

/** Describes a countdown, such as "Web: 2 rounds left" or "Web: ended". */
export function effectWords(
  { name, until }: { name: string; until: number },
  time: number,
  turnMinutes: number,
): string {
  const left = until - time;
  if (left <= 0) return `${name}: ended`;
  return `${name}: ${left >= 2 * turnMinutes ? counted(Math.floor(left / turnMinutes), 'turn') : counted(left, 'round')} left`;
}
