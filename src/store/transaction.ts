import type { IDBPTransaction } from 'idb';
import { v4 as uuid } from 'uuid';
import { plain } from '../engine/roll';
import { storageFailed, theDatabase } from './database';
import { faultIn, STORES, type Records, type StoreName, type Write } from './records';
import { getState, remember, warn, type State, type Step } from './state';

type Writing = IDBPTransaction<unknown, StoreName[], 'readwrite'>;

const BATCH = 500;

const keyOf = (store: StoreName, id: string): string => `${store} ${id}`;

/** Writes that storage refused. They stand in for the stored records, and are tried again with each write. */
const unsaved = new Map<string, Write>();

/** Tells other tabs which records changed. */
export const tabs = new BroadcastChannel('referee-screen');

/**
 * Reads come from storage, not memory, so that a roll builds on what another tab has just written.
 * IndexedDB ends a transaction left idle: work may await nothing but these methods.
 */
export class Transaction {
  readonly changes = new Map<string, Step['changes'][number]>();
  /** State to set in the same redraw as the records. */
  readonly also: Partial<State> = {};
  private readonly read = new Map<string, Write['value']>();
  private readonly stored: Writing | undefined;

  constructor(stored: Writing | undefined) {
    this.stored = stored;
  }

  async get<Name extends StoreName>(store: Name, id: string): Promise<Records[Name] | undefined> {
    const key = keyOf(store, id);
    const pending = this.changes.get(key) ?? unsaved.get(key);
    if (pending) {
      if (!this.read.has(key)) this.read.set(key, pending.value);
      return pending.value as Records[Name] | undefined;
    }
    const remembered = (): unknown =>
      store === 'rolls' ? undefined : getState()[store as Exclude<Name, 'rolls'>].get(id);
    let value: unknown = await (this.stored?.objectStore(store).get(id).catch(remembered) ?? remembered());
    const fault = value === undefined ? undefined : faultIn(store, value);
    if (fault) {
      this.setAside(store, id, value, fault);
      if ((value = remembered())) this.put(store, value as Records[Name]);
    }
    this.read.set(key, value as Write['value']);
    return value as Records[Name] | undefined;
  }

  /** Every record that can be read. The rest are set aside. */
  async all<Name extends StoreName>(store: Name): Promise<Records[Name][]> {
    const records = new Map<string, unknown>();
    const batchAfter = (id?: string): Promise<{ id: string }[]> | undefined =>
      this.stored
        ?.objectStore(store)
        .getAll(id === undefined ? null : IDBKeyRange.lowerBound(id, true), BATCH);
    // The browser reads the next batch while this one is checked.
    for (let next = batchAfter(); next;) {
      const batch: { id: string }[] = await next;
      next = batch.length === BATCH ? batchAfter(batch.at(-1)?.id) : undefined;
      for (const value of batch) {
        const fault = faultIn(store, value);
        if (fault) this.setAside(store, value.id, value, fault);
        else records.set(value.id, value);
      }
    }
    if (!this.stored && store !== 'rolls')
      getState()[store as Exclude<Name, 'rolls'>].forEach((value, id) => records.set(id, value));
    for (const write of unsaved.values()) if (write.store === store) records.set(write.id, write.value);
    return [...records.values()].filter(Boolean) as Records[Name][];
  }

  /** Whether this transaction has written the record. */
  has(store: StoreName, id: string): boolean {
    return this.changes.has(keyOf(store, id));
  }

  /** To be undone, a record that exists must be read before it is written. */
  put<Name extends StoreName>(store: Name, value: Records[Name]): void {
    this.adopt(store, plain(value));
  }

  /** Like `put`, without the copy: for a record that is plain JSON and that nothing will change. */
  adopt<Name extends StoreName>(store: Name, value: Records[Name]): void {
    this.write({ store, id: value.id, value });
  }

  delete(store: StoreName, id: string): void {
    this.write({ store, id });
  }

  private write(write: Write): void {
    const key = keyOf(write.store, write.id);
    const before = this.changes.has(key) ? this.changes.get(key)?.before : this.read.get(key);
    this.changes.set(key, { ...write, before });
  }

  private setAside(store: StoreName, id: string, value: unknown, reason: string): void {
    const kept = { id: uuid(), store, reason, value };
    this.write({ store: 'aside', id: kept.id, value: kept });
    this.delete(store, id);
  }
}

function begin(): Writing | undefined {
  try {
    const stored = theDatabase()?.transaction(STORES, 'readwrite', { durability: 'strict' });
    // `save` reports a failure. Without a listener here, one that comes first would go unhandled.
    stored?.done.catch(() => undefined);
    return stored;
  } catch (error) {
    storageFailed(error);
    return undefined;
  }
}

async function save(stored: Writing | undefined, writes: Write[]): Promise<void> {
  for (const write of writes) unsaved.set(keyOf(write.store, write.id), write);
  if (!stored || writes.length === 0) return;
  const all = [...unsaved.values()];
  try {
    for (const { store, id, value } of all) {
      const records = stored.objectStore(store);
      (value ? records.put(value) : records.delete(id)).catch(() => undefined);
    }
    stored.commit();
    await stored.done;
    unsaved.clear();
    warn('storage');
    tabs.postMessage(all.filter(({ store }) => store !== 'rolls').map(({ store, id }) => ({ store, id })));
  } catch (error) {
    storageFailed(stored.error ?? error);
    try {
      stored.abort();
    } catch {
      // It has ended already. Either way, none of it was kept.
    }
  }
}

const UNDO_DEPTH = 200;

let queue: Promise<unknown> = Promise.resolve();

/**
 * Runs `work` alone and stores all that it wrote, or none. The screen changes as soon as the work is done,
 * while the disk catches up. With a label it becomes a step to undo.
 */
export function transact<Result>(
  work: (tx: Transaction) => Promise<Result> | Result,
  label?: string,
): Promise<Result> {
  const turn = queue.then(async () => {
    const stored = begin();
    const tx = new Transaction(stored);
    const result = await work(tx);
    const changes = [...tx.changes.values()];
    if (label && changes.length > 0) {
      const step = { label, changes: changes.filter(({ store }) => store !== 'aside') };
      Object.assign(tx.also, { done: [...getState().done.slice(1 - UNDO_DEPTH), step], undone: [] });
    }
    if (changes.length > 0 || Object.keys(tx.also).length > 0) remember(changes, tx.also);
    await save(stored, changes);
    return result;
  });
  queue = turn.catch(() => undefined);
  return turn;
}
