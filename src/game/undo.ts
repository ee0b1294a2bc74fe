import { nameOf } from '../display/form';
import type { Books } from './books';
import type { Move } from './desk';
import { definitionOf } from './moves';
import { bringBack } from './moves/recover';
import { clockWords, remove } from './moves/remove';
import { kindOfRecord, type Change, type Records, type StoreName } from './records';
import { isLive, type Entry } from './records/schemas';

/** One thing that the referee did. Redoing is undoing the undo. */
export interface Step {
  label: string;
  changes: Change[];
}

/** Takes a step back by writing new versions, unless another tab has changed one of its records since. */
export const revert =
  ({ label, changes }: Step, said: 'Undid' | 'Redid'): Move =>
  (desk) => {
    const reverted: [StoreName, Records[StoreName]][] = [];
    for (const { store, id, before, after } of changes) {
      const now = desk.get(store, id);
      const value = now && after && kindOfRecord(store).reverted(now, before, after);
      if (!value) return desk.tell('That has been changed since, in another tab, so it stays as it is.');
      if (value !== now) reverted.push([store, value]);
    }
    for (const [store, value] of reverted) {
      desk.put(store, value);
      if (store === 'entries' && isLive(value as Entry)) desk.present(value as Entry);
    }
    desk.did(label);
    desk.tell(`${said} ${label}`);
  };

// After a reload the steps are gone, but the session's entries still say what they did.

export const newestIn = (session: readonly Entry[]): Entry | undefined =>
  session.findLast((entry) => isLive(entry) && !definitionOf(entry).isFixed);

/** The last entry to be undone, of those that nothing has been logged since. */
export function lastUndoneIn(session: readonly Entry[]): Entry | undefined {
  const newest = newestIn(session);
  const since = session.slice(newest ? session.lastIndexOf(newest) + 1 : 0);
  return since.reduce<Entry | undefined>(
    (last, entry) => (entry.deleted === 'undone' && entry.stamp > (last?.stamp ?? 0) ? entry : last),
    undefined,
  );
}

const inPlay = (books: Books, { session }: { session: string }): readonly Entry[] => books.session(session);

export const undoNewest =
  (takeBack = false): Move =>
  (desk) => {
    const entry = newestIn(inPlay(desk.books, desk.campaign));
    if (!entry || !remove(desk, entry, 'undone', takeBack, undoNewest(true))) return;
    definitionOf(entry).settle?.(desk, undefined, entry);
    desk.did(nameOf(entry.display));
    desk.tell(`Undid ${nameOf(entry.display)}.${clockWords(entry)}`);
  };

export const redoLastUndone: Move = (desk) => {
  const entry = lastUndoneIn(inPlay(desk.books, desk.campaign));
  if (!entry) return;
  desk.did(nameOf(entry.display));
  desk.tell(`Redid ${nameOf(entry.display)}`);
  bringBack(entry.id)(desk);
};
