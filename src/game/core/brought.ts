import { factsIn } from './facts';
import { MoveContext } from './move-context';
import { isInForce, type Entry, type EntryId } from './schemas';
import { selectionOf } from './selection';

// When a move passes time, other things may happen in that time, such as a dated event or a faction's turn.
// Each is logged as an entry of its own, which is said to be "brought" by the entry that passed the time, its
// "cause". A brought entry names its cause in `broughtBy`, and the cause lists its brought entries in
// `brought`. If the cause is undone, deleted or shortened, the entries that it no longer reaches are undone
// too.

/** Tests whether the brought entry `id` should apply, given this version of its cause. */
export const brings = (cause: Entry, id: EntryId): boolean =>
  isInForce(cause) && factsIn(cause, 'clock').length > 0 && cause.brought?.includes(id) === true;

export function entriesBrought(context: MoveContext, { id: cause, brought = [] }: Entry): Entry[] {
  // Two machines give one event the same id, so after a merge it may belong to the other one’s cause.
  return brought
    .flatMap((id) => context.get('entries', id) ?? [])
    .filter(({ broughtBy }) => broughtBy === cause);
}

/** Tests whether the move has selected a brought entry, such as an event, for the result area. */
export function isShowingBrought(context: MoveContext): boolean {
  const shown = selectionOf('entry', context.outcome.selected);
  return shown !== undefined && context.get('entries', shown.id)?.broughtBy !== undefined;
}

/** Writes a new version of an entry, and undoes or restores its brought entries to match. */
export function putWithBrought(context: MoveContext, cause: Entry): void {
  const before = context.get('entries', cause.id);
  context.put('entries', cause);
  const brought = [...new Set([...(before?.brought ?? []), ...(cause.brought ?? [])])];
  for (const entry of entriesBrought(context, { ...cause, brought })) {
    const stands = brings(cause, entry.id);
    if (stands === isInForce(entry)) continue;
    const next: Entry = { ...entry, deleted: stands ? undefined : 'undone' };
    context.put('entries', next);
    const { syncRecords } = context.game.definitionOf(entry);
    if (stands) syncRecords?.(context, next, undefined);
    else syncRecords?.(context, undefined, entry);
  }
}

/** Writes a revised entry. If it now ends earlier, the brought entries that fall after its end are undone. */
export function putRevised(context: MoveContext, revised: Entry): Entry {
  const [clock] = factsIn(revised, 'clock');
  const reached = entriesBrought(context, revised).filter(({ time }) => clock && time <= clock.time);
  const entry = { ...revised, brought: reached.length > 0 ? reached.map(({ id }) => id) : undefined };
  putWithBrought(context, entry);
  return entry;
}

/**
 * Calls each feature's `afterTimePasses` for the time that an entry passed, or for the part after `since`.
 */
export function followTime(context: MoveContext, entry: Entry, since?: number): void {
  const [clock] = factsIn(entry, 'clock');
  if (!clock || clock.time <= clock.from) return;
  const { stage } = context.outcome;
  // A feature that can stop the clock has its event at the very end of the time, so it logs last.
  const features = context.game.features.toSorted((a, b) => Number(!!a.nextStop) - Number(!!b.nextStop));
  context.cause = entry;
  for (const { afterTimePasses } of features)
    afterTimePasses?.(context, { ...clock, from: since ?? clock.from }, entry);
  context.cause = undefined;
  // Logging a roll resets the stage, so the tab that the cause opened is put back.
  context.outcome.stage ??= stage;
}

/** If a revised entry ends later than it did, calls the features for the extra time. */
export function followRevisedTime(context: MoveContext, before: Entry, revised: Entry): void {
  const [[was], [clock]] = [factsIn(before, 'clock'), factsIn(revised, 'clock')];
  if (!clock || clock.time <= (was?.time ?? clock.from)) return;
  context.applyAllEntries();
  followTime(context, revised, was?.time);
}

/**
 * Tests whether restoring a deleted entry would move the clock past an event without firing it. That happens
 * if the event was written after the entry was made. A throwaway context finds which events would fire now.
 */
export function wouldMissAStop(context: MoveContext, entry: Entry): boolean {
  const [clock] = factsIn(entry, 'clock');
  if (!clock || (context.game.nextStop(context) ?? Infinity) > clock.time) return false;
  const trial = new MoveContext(context.input);
  for (const { nextStop, afterTimePasses } of context.game.features)
    if (nextStop) afterTimePasses?.(trial, clock, entry);
  const had = entriesBrought(context, entry);
  return trial.changes.some(({ store, before, after }) => {
    if (store !== 'entries' || before) return false;
    const { move, time } = after as Entry;
    const index = had.findIndex((one) => one.move === move && one.time === time);
    if (index >= 0) had.splice(index, 1);
    return index < 0;
  });
}
