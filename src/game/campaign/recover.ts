import { bringBackPage, bringBackPicture, pageWithId, takeText } from '../binder';
import {
  blockingKindsChanged,
  canonical,
  corrections,
  movesInTheWay,
  putWithBrought,
  resolveBlockingMoves,
  setAsLoser,
  unstamped,
  type Entry,
  type Move,
  type MoveContext,
  type RecordReader,
  type Records,
  type StoreName,
  type Version,
} from '../core';

// These moves bring back deleted records, and versions that lost a merge.

export const bringBackRecord =
  (store: 'tables' | 'things', id: string): Move =>
  (context) => {
    const record = context.get(store, id);
    if (record && 'is' in record && record.is === 'page') return bringBackPage(id)(context);
    if (record && 'is' in record && record.is === 'picture') return bringBackPicture(record)(context);
    if (record) context.put(store, { ...record, deleted: undefined });
    context.setUndoLabel('bringing back what was deleted');
  };

/** Returns the part of a record that a referee would compare: an entry's display, or else all of it. */
const gist = (record: unknown): string =>
  canonical((record as Partial<Entry>).display ?? unstamped(record as Entry));

/** Tests whether a losing version still differs from the record in use. */
export function differs(records: RecordReader, { store, of, field, value }: Version): boolean {
  const now = records.get(store as StoreName, of) as Record<string, unknown> | undefined;
  return (
    now !== undefined &&
    !now.deleted &&
    (field ? canonical(now[field]) !== canonical(value) : gist(now) !== gist(value))
  );
}

function chooseEntry(context: MoveContext, version: Version, takeBack: boolean): boolean {
  const [now, other] = [context.entry(version.of), version.value as Entry];
  const later = movesInTheWay(context, now, blockingKindsChanged(context.game, now.facts, other.facts));
  if (!resolveBlockingMoves(context, later, takeBack, chooseVersion(version.id, true))) return false;
  const [dice, otherDice] = [context.get('rolls', now.id), context.get('rolls', version.id)];
  setAsLoser(context, 'entries', now.id, { value: unstamped(now) }, dice);
  const facts = [
    ...other.facts.filter(({ is }) => is !== 'corrected'),
    ...corrections(context, now, other.holds),
  ];
  putWithBrought(context, { ...other, facts });
  if (otherDice) context.put('rolls', { ...otherDice, id: now.id });
  context.game.definitionOf(now).syncRecords?.(context, other, now);
  context.show(now.id);
  return true;
}

/** Swaps a losing version with the one in use, which is stored as a losing version in its turn. */
export const chooseVersion =
  (id: string, takeBack = false): Move =>
  (context) => {
    const version = context.get('versions', id);
    if (!version) return;
    const { of, field, value } = version;
    const store = version.store as StoreName;
    const now = context.get(store, of) as Record<string, unknown> | undefined;
    if (!now) return;
    if (field === 'note' && pageWithId(context, of)) return takeText(of, String(value))(context);
    if (store !== 'entries') {
      setAsLoser(context, store, of, { field, value: field ? now[field] : { ...now, stamp: 0 } });
      context.put<StoreName>(store, (field ? { ...now, [field]: value } : value) as Records[StoreName]);
    } else if (!chooseEntry(context, version, takeBack)) return;
    context.setUndoLabel('choosing the other version');
  };
