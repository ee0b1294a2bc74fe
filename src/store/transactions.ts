import type { IDBPDatabase, IDBPTransaction } from 'idb';

/** Marks a promise whose failure is reported by another that is awaited, or does not matter. */
export function unwatched<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => undefined);
  return promise;
}

/** Begins a transaction that only reads. If the browser aborts it, its requests fail, and nothing else does. */
export function beginReading(db: IDBPDatabase, stores: string[]): IDBPTransaction<unknown, string[]> {
  const tx = db.transaction(stores);
  void unwatched(tx.done);
  return tx;
}
