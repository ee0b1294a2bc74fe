import { joined, listed, type MoveContext } from '../core';
import { factionsInPlay, type Faction } from './faction';

/** Tells the referee of the goals that a move has reached. `before` is how the factions stood before it. */
export function announceReached(context: MoveContext, before: Faction[]): void {
  const waiting = new Set(before.flatMap(({ page, isReached }) => (isReached ? page.id : [])));
  const reached = factionsInPlay(context).filter(({ page, isReached }) => isReached && !waiting.has(page.id));
  const [first] = reached;
  if (!first) return;
  const names = listed(reached.map(({ page }) => page.name));
  const said = reached.length > 1 ? `The goals of ${names} are reached.` : `The goal of ${names} is reached.`;
  // The same move may have had something else to say, such as that an event has stopped the clock.
  const { text, offers = [] } = context.outcome.notice ?? {};
  context.outcome.notice = {
    text: joined([text, said], ' '),
    offers: [...offers, { label: 'See what comes of it', move: (next) => next.select({ kind: 'overview' }) }],
  };
}
