import { nameOf } from '../../display/form';
import type { Books } from '../books';
import { corrections } from '../corrections';
import type { Desk, Move } from '../desk';
import { canonical } from '../ids';
import { clearTheWay, movesInTheWay, steeringChanged } from '../later';
import { setAsLoser } from '../losers';
import type { Records, StoreName } from '../records';
import type { Entry, Version } from '../records/schemas';
import { unstamped } from '../records/versioning';
import { definitionOf } from '.';
import { reinstate } from './remove';

// What was deleted, and what lost in a merge, is kept out of every total until it is brought back.

export const bringBack =
  (id: string): Move =>
  (desk) => {
    const entry = desk.get('entries', id);
    if (!entry?.deleted) return;
    if (!reinstate(desk, entry))
      desk.tell('It is back in the log. Play has gone on since, so it moves no clock.');
    if (entry.deleted === 'undone') definitionOf(entry).settle?.(desk, entry, undefined);
    desk.did(`bringing back ${nameOf(entry.display)}`);
    if (!entry.hidden) desk.show(id);
  };

export const bringBackRecord =
  (store: 'tables' | 'things', id: string): Move =>
  (desk) => {
    const record = desk.get(store, id);
    if (record) desk.put(store, { ...record, deleted: undefined });
    desk.did('bringing back what was deleted');
  };

/** What tells two versions of an entry apart for a referee. */
const gist = (record: unknown): string =>
  canonical((record as Partial<Entry>).display ?? unstamped(record as Entry));

/** Whether a version still offers anything that the record in use does not. */
export function differs(books: Books, { store, of, field, value }: Version): boolean {
  const now: Record<string, unknown> | undefined = books.get(store as StoreName, of);
  return (
    now !== undefined &&
    !now.deleted &&
    (field ? canonical(now[field]) !== canonical(value) : gist(now) !== gist(value))
  );
}

function chooseEntry(desk: Desk, version: Version, takeBack: boolean): boolean {
  const [now, other] = [desk.entry(version.of), version.value as Entry];
  const later = movesInTheWay(desk.books, now, steeringChanged(now.facts, other.facts));
  if (!clearTheWay(desk, later, takeBack, chooseVersion(version.id, true))) return false;
  const [dice, otherDice] = [desk.get('rolls', now.id), desk.get('rolls', version.id)];
  setAsLoser(desk, 'entries', now.id, { value: unstamped(now) }, dice);
  const facts = [
    ...other.facts.filter(({ is }) => is !== 'corrected'),
    ...corrections(desk.world, now, other.holds),
  ];
  desk.put('entries', { ...other, facts });
  if (otherDice) desk.put('rolls', { ...otherDice, id: now.id });
  definitionOf(now).settle?.(desk, other, now);
  desk.show(now.id);
  return true;
}

/** Makes the other version count. The one that did is kept in its turn. */
export const chooseVersion =
  (id: string, takeBack = false): Move =>
  (desk) => {
    const version = desk.get('versions', id);
    if (!version) return;
    const { of, field, value } = version;
    const store = version.store as StoreName;
    const now: Record<string, unknown> | undefined = desk.get(store, of);
    if (!now) return;
    if (store !== 'entries') {
      setAsLoser(desk, store, of, { field, value: field ? now[field] : { ...now, stamp: 0 } });
      desk.put<StoreName>(store, (field ? { ...now, [field]: value } : value) as Records[StoreName]);
    } else if (!chooseEntry(desk, version, takeBack)) return;
    desk.did('choosing the other version');
  };
