import { nameOf } from '../../display/form';
import type { RecordReader } from '../books';
import { corrections } from '../corrections';
import type { Move, MoveContext } from '../desk';
import { canonical } from '../ids';
import { blockingKindsChanged, clearTheWay, movesInTheWay } from '../later';
import { setAsLoser } from '../losers';
import type { Records, StoreName } from '../records';
import type { Entry, Version } from '../records/schemas';
import { unstamped } from '../records/versioning';
import { definitionOf } from '.';
import { reinstate } from './remove';

// What was deleted, and what lost in a merge, is kept out of every total until it is brought back.

export const bringBack =
  (id: string): Move =>
  (context) => {
    const entry = context.get('entries', id);
    if (!entry?.deleted) return;
    if (!reinstate(context, entry))
      context.tell('It is back in the log. Play has gone on since, so it moves no clock.');
    if (entry.deleted === 'undone') definitionOf(entry).settle?.(context, entry, undefined);
    context.did(`bringing back ${nameOf(entry.display)}`);
    if (!entry.hidden) context.show(id);
  };

export const bringBackRecord =
  (store: 'tables' | 'things', id: string): Move =>
  (context) => {
    const record = context.get(store, id);
    if (record) context.put(store, { ...record, deleted: undefined });
    context.did('bringing back what was deleted');
  };

/** What tells two versions of an entry apart for a referee. */
const gist = (record: unknown): string =>
  canonical((record as Partial<Entry>).display ?? unstamped(record as Entry));

/** Whether a version still offers anything that the record in use does not. */
export function differs(records: RecordReader, { store, of, field, value }: Version): boolean {
  const now: Record<string, unknown> | undefined = records.get(store as StoreName, of);
  return (
    now !== undefined &&
    !now.deleted &&
    (field ? canonical(now[field]) !== canonical(value) : gist(now) !== gist(value))
  );
}

function chooseEntry(context: MoveContext, version: Version, takeBack: boolean): boolean {
  const [now, other] = [context.entry(version.of), version.value as Entry];
  const later = movesInTheWay(context.records, now, blockingKindsChanged(now.facts, other.facts));
  if (!clearTheWay(context, later, takeBack, chooseVersion(version.id, true))) return false;
  const [dice, otherDice] = [context.get('rolls', now.id), context.get('rolls', version.id)];
  setAsLoser(context, 'entries', now.id, { value: unstamped(now) }, dice);
  const facts = [
    ...other.facts.filter(({ is }) => is !== 'corrected'),
    ...corrections(context.world, now, other.holds),
  ];
  context.put('entries', { ...other, facts });
  if (otherDice) context.put('rolls', { ...otherDice, id: now.id });
  definitionOf(now).settle?.(context, other, now);
  context.show(now.id);
  return true;
}

/** Makes the other version count. The one that did is kept in its turn. */
export const chooseVersion =
  (id: string, takeBack = false): Move =>
  (context) => {
    const version = context.get('versions', id);
    if (!version) return;
    const { of, field, value } = version;
    const store = version.store as StoreName;
    const now: Record<string, unknown> | undefined = context.get(store, of);
    if (!now) return;
    if (store !== 'entries') {
      setAsLoser(context, store, of, { field, value: field ? now[field] : { ...now, stamp: 0 } });
      context.put<StoreName>(store, (field ? { ...now, [field]: value } : value) as Records[StoreName]);
    } else if (!chooseEntry(context, version, takeBack)) return;
    context.did('choosing the other version');
  };
