import { plain } from '../../../engine/roll';
import { brings } from '../brought';
import { isInForce, type Entry } from '../schemas';

/**
 * Makes each entry that time brought agree with the version of its cause that a merge has kept. No stamp comes
 * from the clock, so two machines that make the same merge agree.
 */
export function matchBroughtToCauses(entries: Map<string, Entry>): void {
  for (const entry of entries.values()) {
    const cause = entry.broughtBy && entries.get(entry.broughtBy);
    if (!cause || brings(cause, entry.id) === isInForce(entry)) continue;
    const deleted = isInForce(entry) ? 'undone' : undefined;
    entries.set(entry.id, plain({ ...entry, deleted, undo: undefined, stamp: entry.stamp + 1 }));
  }
}
