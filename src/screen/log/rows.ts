import type { Panel } from '../../display/form';
import { wordsOf } from '../../display/search';
import type { Entry } from '../../game/records/schemas';
import type { View } from '../../game/rolling';
import { isMatch } from '../../game/search';
import { hasRow, waitsIn } from '../../game/telling';

export type Filter = Panel | 'all' | 'waiting';

/** Newest first. */
export function rowsOf(view: View, entries: readonly Entry[], query: string, filter: Filter): Entry[] {
  const { world } = view;
  const words = wordsOf(query);
  const passes = (entry: Entry): boolean =>
    filter === 'all' || (filter === 'waiting' ? waitsIn(world, entry) : entry.display.panel === filter);
  return entries
    .filter(
      (entry) =>
        hasRow(world, entry) && passes(entry) && (query.trim() === '' || isMatch(view, entry, words)),
    )
    .reverse();
}
