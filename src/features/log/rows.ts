import { asLogged, hasRow, waitsIn, wordsOf, type Entry, type Panel, type View } from '../../game/core';
import { isMatch } from '../../game/log';

export type Filter = Panel | 'all' | 'waiting';

/** Returns the entries that match the query and the filter, newest first. */
export function rowsOf(view: View, entries: readonly Entry[], query: string, filter: Filter): Entry[] {
  const words = wordsOf(query);
  const passes = (entry: Entry): boolean =>
    filter === 'all' || (filter === 'waiting' ? waitsIn(view, entry) : entry.display.panel === filter);
  return entries
    .filter(
      (entry) =>
        hasRow(view, entry) &&
        passes(entry) &&
        (query.trim() === '' || [entry, asLogged(entry)].some((version) => isMatch(view, version, words))),
    )
    .reverse();
}
