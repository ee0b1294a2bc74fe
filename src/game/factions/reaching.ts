import { DAY, PERIOD } from '../../engine/common';
import { linkTo } from '../../import/pages/links';
import type { Upcoming } from '../calendar';
import { type MoveContext, type View } from '../core';
import { factionsInPlay, type Faction } from './faction';
import { reachedWords } from './words';

/** Tells the referee of the goals that a move has reached. `before` is how the factions stood before it. */
export function announceReached(context: MoveContext, before: Faction[]): void {
  const waiting = new Set(before.flatMap(({ page, isReached }) => (isReached ? page.id : [])));
  const reached = factionsInPlay(context).filter(({ page, isReached }) => isReached && !waiting.has(page.id));
  if (reached.length === 0) return;
  context.alsoTell(reachedWords(reached.map(({ page }) => page.name)), {
    label: 'See what comes of it',
    move: (next) => next.select({ kind: 'overview' }),
  });
}

/** Lists the factions that wait for the referee under today's date, so that none is forgotten between sessions. */
export function waitingFactions(view: View): Upcoming[] {
  const { time: now } = view.world.clock;
  const time = now - (now % DAY) + PERIOD;
  return factionsInPlay(view).flatMap(({ page, isReached, obstacle }) => {
    const [key, link] = [`faction ${page.id}`, linkTo(page.name)];
    if (isReached) return { key, time, text: `${link}: decide what comes of its goal` };
    return obstacle ? { key, time, text: `${link}: give it another goal` } : [];
  });
}
