import { isBeingRun } from './holdings';
import type { Entry } from './records/schemas';
import { hasRow } from './telling';
import type { World } from './world';

/** What the result shows when nothing has been chosen. */
export function entryInView(world: World, session: readonly Entry[]): Entry | undefined {
  const last = (test: (entry: Entry) => unknown): Entry | undefined =>
    session.findLast((entry) => test(entry) && hasRow(world, entry));
  const fought = world.fight && last(({ id }) => id === world.fight?.source);
  const run = last(({ aside }) => !aside);
  return fought ?? (run && isBeingRun(run) ? run : last(() => true));
}
