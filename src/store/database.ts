import { openDB, type IDBPDatabase } from 'idb';
import { FORMAT } from '../game/core';
import { IDENTITY, upgrade, type Migrations } from './upgrade';

const NAME = 'referee-screen';

/** Says why storage is unavailable, in the cases where trying again cannot help. */
export class Unavailable extends Error {
  readonly reason: 'newer' | 'replaced' | 'unmigrated';

  constructor(reason: Unavailable['reason'], cause?: unknown) {
    super(cause instanceof Error || cause instanceof DOMException ? cause.message || cause.name : reason, {
      cause,
    });
    this.reason = reason;
  }
}

export interface DatabaseOptions {
  /** Such a page neither creates the database nor migrates it, and stores nothing in it. */
  isReadOnly: boolean;
  /** Runs when the browser or another tab closes the connection, as it does to erase the site's data. */
  onClosed: () => void;
  /** Is given the data of an older format before it is migrated. The migration goes ahead if it fails. */
  beforeMigration: (db: IDBPDatabase) => Promise<unknown>;
}

interface Connection {
  db: IDBPDatabase;
  /** This changes when the database is erased and made again. */
  identity: string;
}

/** Manages the IndexedDB connection. A browser may close it at any time, as Safari does to a sleeping tab. */
export class Database {
  private opening: Promise<Connection> | undefined;
  private hasOpened = false;
  private readonly options: DatabaseOptions;
  /** This is set once storage is unavailable for good, and play must go on in memory. */
  lost: Unavailable | undefined;

  constructor(options: DatabaseOptions) {
    this.options = options;
  }

  get isReadOnly(): boolean {
    return this.options.isReadOnly;
  }

  private async open(migrations?: Migrations): Promise<IDBPDatabase> {
    const { isReadOnly, onClosed, beforeMigration } = this.options;
    let failed: { error?: unknown } | undefined;
    const closed = (): void => {
      this.opening = undefined;
      onClosed();
    };
    try {
      const db = await openDB(NAME, FORMAT, {
        upgrade(upgraded, from, _to, tx) {
          tx.done.catch(() => undefined);
          // Aborting leaves the old data exactly as it was.
          if (isReadOnly) return tx.abort();
          if (from > 0) failed = {};
          if (from > 0 && !migrations) return tx.abort();
          upgrade(upgraded, from, tx, from > 0 ? migrations : undefined).catch((error: unknown) => {
            if (from > 0) failed = { error };
            if (!tx.error) tx.abort();
          });
        },
        blocking: (_from, to) => {
          db.close();
          if (to !== null) this.lost = new Unavailable('replaced');
          closed();
        },
        terminated: closed,
      });
      this.hasOpened = true;
      return db;
    } catch (error) {
      // An upgrade transaction cannot wait for an import, so load the migrations and then open again.
      if (failed && !migrations) {
        await this.useAsItIs(beforeMigration).catch(() => undefined);
        const fetched = await import('../game/migrations').catch(
          (cause: unknown) => void (failed = { error: cause }),
        );
        if (fetched) return this.open(fetched);
      }
      if (failed) this.lost = new Unavailable('unmigrated', failed.error ?? error);
      else if ((error as Error).name === 'VersionError')
        this.lost = new Unavailable(this.hasOpened ? 'replaced' : 'newer');
      throw this.lost ?? error;
    }
  }

  private async connect(): Promise<Connection> {
    const db = await this.open();
    const stored = (await db.get('meta', IDENTITY)) as { value: string } | undefined;
    return { db, identity: stored?.value ?? '' };
  }

  /** Runs `work`, and retries it once on a new connection if it fails for any reason but a full quota. */
  async use<Result>(
    work: (db: IDBPDatabase, identity: string) => Promise<Result>,
    mayRetry = true,
  ): Promise<Result> {
    if (this.lost) throw this.lost;
    const opening = (this.opening ??= this.connect());
    try {
      const { db, identity } = await opening;
      return await work(db, identity);
    } catch (error) {
      if (error instanceof OtherStorage || (error as Error).name === 'QuotaExceededError') throw error;
      if (this.opening === opening) this.close();
      if (!mayRetry) throw error;
      return this.use(work, false);
    }
  }

  /** Runs `work` on the database without upgrading it, so that data of an older format can be backed up. */
  async useAsItIs<Result>(work: (db: IDBPDatabase) => Promise<Result>): Promise<Result> {
    const db = await openDB(NAME);
    return work(db).finally(() => db.close());
  }

  close(): void {
    void this.opening?.then(
      ({ db }) => db.close(),
      () => undefined,
    );
    this.opening = undefined;
  }
}

/** The database is not the one that memory was read from: it was erased, or it has only now opened. */
export class OtherStorage extends Error {
  constructor() {
    super('The browser’s storage has just been emptied. Try that again.');
  }
}
