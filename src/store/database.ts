import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { FORMAT, STORES, type Dataset } from '../game/core';

const NAME = 'referee-screen';

/** These object stores hold no game records, but preferences, the write counter and world checkpoints. */
const OWN_STORES = ['prefs', 'meta', 'checkpoints'];

type Upgrading = IDBPTransaction<unknown, string[], 'versionchange'>;

type Migrations = typeof import('../game/migrations');

async function upgrade(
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
}

/** Says why storage is unavailable, in the cases where trying again cannot help. */
export class Unavailable extends Error {
  readonly reason: 'newer' | 'replaced' | 'unmigrated' | 'denied';

  constructor(reason: Unavailable['reason'], cause?: unknown) {
    super(cause instanceof Error || cause instanceof DOMException ? cause.message || cause.name : reason, {
      cause,
    });
    this.reason = reason;
  }
}

/** Manages the IndexedDB connection. A browser may close it at any time, as Safari does to a sleeping tab. */
export class Database {
  private opening: Promise<IDBPDatabase> | undefined;
  private hasOpened = false;
  private readonly onReplaced: (error: Unavailable) => void;
  /** This is set once storage is unavailable for good, and play must go on in memory. */
  lost: Unavailable | undefined;

  constructor(onReplaced: (error: Unavailable) => void) {
    this.onReplaced = onReplaced;
  }

  /** Is true if storage is lost and was never opened, so that memory holds all the records there are. */
  get isAbsent(): boolean {
    return this.lost !== undefined && !this.hasOpened;
  }

  private async open(migrations?: Migrations): Promise<IDBPDatabase> {
    let failed: { error?: unknown } | undefined;
    try {
      const db = await openDB(NAME, FORMAT, {
        upgrade(upgraded, from, _to, tx) {
          if (from > 0) failed = {};
          tx.done.catch(() => undefined);
          // Aborting leaves the old data exactly as it was.
          if (from > 0 && !migrations) return tx.abort();
          upgrade(upgraded, from, tx, from > 0 ? migrations : undefined).catch((error: unknown) => {
            failed = { error };
            if (!tx.error) tx.abort();
          });
        },
        blocking: (_from, to) => {
          db.close();
          this.opening = undefined;
          if (to !== null) this.onReplaced((this.lost = new Unavailable('replaced')));
        },
      });
      this.hasOpened = true;
      return db;
    } catch (error) {
      // An upgrade transaction cannot wait for an import, so load the migrations and then open again.
      if (failed && !migrations) {
        const fetched = await import('../game/migrations').catch(
          (cause: unknown) => void (failed = { error: cause }),
        );
        if (fetched) return this.open(fetched);
      }
      this.opening = undefined;
      if (failed) this.lost = new Unavailable('unmigrated', failed.error ?? error);
      else if ((error as Error).name === 'VersionError')
        this.lost = new Unavailable(this.hasOpened ? 'replaced' : 'newer');
      else if (!this.hasOpened) this.lost = new Unavailable('denied', error);
      throw this.lost ?? error;
    }
  }

  /** Runs `work`, and retries it once on a new connection if it fails for any reason but a full quota. */
  async use<Result>(work: (db: IDBPDatabase) => Promise<Result>, mayRetry = true): Promise<Result> {
    if (this.lost) throw this.lost;
    const opening = (this.opening ??= this.open());
    const db = await opening;
    try {
      return await work(db);
    } catch (error) {
      if (!mayRetry || (error as Error).name === 'QuotaExceededError') throw error;
      db.close();
      if (this.opening === opening) this.opening = undefined;
      return this.use(work, false);
    }
  }

  /** Opens the database without upgrading it, so that data that could not be migrated can be backed up. */
  openAsItIs(): Promise<IDBPDatabase> {
    return openDB(NAME);
  }

  close(): void {
    void this.opening?.then(
      (db) => db.close(),
      () => undefined,
    );
    this.opening = undefined;
  }
}
