import { dequal } from 'dequal/lite';
import { plain } from '../../engine/roll';
import { withDates } from './dates';
import { nameOf } from './display';
import type { Game } from './game';
import type { Move, MoveContext } from './move-context';
import { recordKindOf, type Change } from './record-kinds';
import type { RecordReader } from './record-reader';
import { bringBack, broughtWords, clockWords, remove } from './remove';
import { isLive, type Entry, type Session } from './schemas';

/** Holds the changes of one move. Redo works by undoing the undo. */
export interface UndoStep {
  label: string;
  changes: Change[];
}

/**
 * Joins two undo steps, so that one Undo takes back both. If something else changed a record between them,
 * Undo takes back only the later step's change to that record.
 */
export function joinedSteps({ changes: earlier }: UndoStep, later: UndoStep): UndoStep {
  const isSame = (one: Change, other: Change): boolean => one.store === other.store && one.id === other.id;
  return {
    label: later.label,
    // This is a getter because the later move's changes are replaced if it runs again after another tab's
    // save.
    get changes() {
      return [
        ...earlier.filter((first) => !later.changes.some((change) => isSame(first, change))),
        ...later.changes.map((change) => {
          const first = earlier.find((one) => isSame(one, change));
          return first && dequal(first.after, change.before) ? { ...change, before: first.before } : change;
        }),
      ];
    },
  };
}

/** Returns a session that these changes would delete while leaving entries in it, and so hide them. */
function sessionInUse({ records }: MoveContext, changes: Change[]): Session | undefined {
  const changed = new Set(changes.map(({ id }) => id));
  return changes
    .flatMap(({ store, after }) => (store === 'sessions' ? [after as Session] : []))
    .find(
      ({ id, deleted }) =>
        deleted &&
        records.session(id).some((entry) => isLive(entry) && !entry.hidden && !changed.has(entry.id)),
    );
}

/** Takes a step back by writing new versions, unless another tab has changed one of its records since. */
export const revert =
  ({ label, changes }: UndoStep, said: 'Undid' | 'Redid'): Move =>
  (context) => {
    const reverted: Change[] = [];
    for (const { store, id, before, after } of changes) {
      const current = context.get(store, id);
      const kind = recordKindOf(context.game, store);
      const value = current && after && kind.reverted(current, before, after, context.input.now);
      if (!value) return context.tell('That has been changed since, in another tab, so it stays as it is.');
      if (value !== current) reverted.push({ store, id, before: current, after: plain(value) });
    }
    const session = sessionInUse(context, reverted);
    if (session) return context.tell(`Another tab has played in ${session.name} since, so it stays.`);
    for (const { store, id, before, after } of reverted) {
      context.write(store, id, before, after);
      if (store === 'entries' && isLive(after as Entry)) context.present(after as Entry);
    }
    context.setUndoLabel(label);
    context.tell(`${said} ${label}`);
  };

// The undo stack is lost on a reload, so the functions below undo from the session's entries instead.

/** Returns the entry that Undo takes back. A brought entry is skipped, since it is undone with its cause. */
export const newestIn = (game: Game, session: readonly Entry[]): Entry | undefined =>
  session.findLast((entry) => isLive(entry) && !entry.broughtBy && !game.definitionOf(entry).isFixed);

/** Returns the most recently undone entry, among those that come after the newest live entry. */
export function lastUndoneIn(game: Game, session: readonly Entry[]): Entry | undefined {
  const newest = newestIn(game, session);
  const since = session.slice(newest ? session.lastIndexOf(newest) + 1 : 0);
  return since.reduce<Entry | undefined>(
    (last, entry) =>
      entry.deleted === 'undone' && !entry.broughtBy && entry.stamp > (last?.stamp ?? 0) ? entry : last,
    undefined,
  );
}

const inPlay = (records: RecordReader, { session }: { session: string }): readonly Entry[] =>
  records.session(session);

export const undoNewest =
  (takeBack = false): Move =>
  (context) => {
    const entry = newestIn(context.game, inPlay(context.records, context.campaign));
    if (!entry || !remove(context, entry, 'undone', takeBack, undoNewest(true))) return;
    context.game.definitionOf(entry).syncRecords?.(context, undefined, entry);
    context.setUndoLabel(nameOf(entry.display));
    context.tell(
      withDates(
        context,
        `Undid ${nameOf(entry.display).replace(/\.$/, '')}.${clockWords(entry)}${broughtWords(context, entry)}`,
      ),
    );
  };

export const redoLastUndone: Move = (context) => {
  const entry = lastUndoneIn(context.game, inPlay(context.records, context.campaign));
  if (!entry) return;
  context.setUndoLabel(nameOf(entry.display));
  context.tell(withDates(context, `Redid ${nameOf(entry.display)}`));
  bringBack(entry.id)(context);
};
