import type { IDBPDatabase, IDBPTransaction } from 'idb';
import { v4 as uuid } from 'uuid';
import { STORES, type Dataset } from '../game/core';

/** These object stores hold no game records, but preferences, the list of saves and world checkpoints. */
export const OWN_STORES = ['prefs', 'meta', 'checkpoints'];

/** This record of `meta` holds a random id, by which a page notices that its database has been replaced. */
export const IDENTITY = 'identity';

type Upgrading = IDBPTransaction<unknown, string[], 'versionchange'>;

export type Migrations = typeof import('../game/migrations');

/** Creates the database, or brings it from an older format to this one. */
export async function upgrade(
  db: IDBPDatabase,
  from: number,
  tx: Upgrading,
  migrations?: Migrations,
): Promise<void> {
  const old: Dataset = {};
  for (const store of [...db.objectStoreNames])
    old[store] = migrations?.isMigrated(store, from) ? await tx.objectStore(store).getAll() : [];
  const data = migrations?.migrate(old, from, 'browser') ?? {};
  const names = [...STORES, ...OWN_STORES];
  for (const store of Object.keys(old)) if (!names.includes(store)) db.deleteObjectStore(store);
  for (const name of names) {
    const store = old[name] ? tx.objectStore(name) : db.createObjectStore(name, { keyPath: 'id' });
    const [before, after] = [new Set(old[name]), new Set(data[name])] as [
      Set<{ id: string }>,
      Set<{ id: string }>,
    ];
    // A failed write aborts the upgrade, which reports the error, so it can be ignored here.
    for (const record of before) if (!after.has(record)) store.delete(record.id).catch(() => undefined);
    for (const record of after) if (!before.has(record)) store.put(record).catch(() => undefined);
  }
  const entries = tx.objectStore('entries');
  if (!entries.indexNames.contains('session')) entries.createIndex('session', 'session');
  if (!entries.indexNames.contains('age')) entries.createIndex('age', ['campaign', 'created']);
  await tx.objectStore('meta').put({ id: IDENTITY, value: uuid() });
}
