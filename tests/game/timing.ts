import { addEvent } from '../../src/game/calendar';
import { InMemoryGame } from '../support/in-memory-game';

export const at = (day, hour) => (day - 1) * 1440 + hour * 60;

/** These dice make every check of a day's march, or of some hours in a ward, a quiet one. */
export const quiet = Object.fromEntries(
  [1, 2, 3, 4, 5, 6].flatMap((step) => [
    [`period/${step}/check`, 6],
    [`hour/${step}/check`, 6],
  ]),
);

/** Starts a campaign at 6 am on day 1, with these events typed under the log. */
export function withEvents(...events) {
  const top = new InMemoryGame('timing');
  for (const event of events) top.play(addEvent(event));
  return top;
}

export const eventsIn = (top) =>
  top.rows.filter(({ move }) => move === 'event').map(({ display }) => display.headline);

/** Returns the roll that last moved the clock. */
export const lastRoll = (top) => top.memory.peek('rolls', top.world.clock.movedBy);
