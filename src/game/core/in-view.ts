import { hasRow } from './current-display';
import { isBeingRun } from './rolled-entities';
import type { Entry } from './schemas';
import type { View } from './view';

/** Returns the entry that the result area shows when nothing has been chosen. */
export function entryInView(view: View, session: readonly Entry[]): Entry | undefined {
  const last = (test: (entry: Entry) => unknown): Entry | undefined =>
    session.findLast((entry) => test(entry) && hasRow(view, entry));
  const running = view.game.running(view.world);
  const source = running && last(({ id }) => id === running.source);
  const run = last(({ aside }) => !aside);
  return source ?? (run && isBeingRun(view.game, run) ? run : last(() => true));
}
