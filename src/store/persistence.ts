import type { IDBPDatabase } from 'idb';
import {
  isDiceOrPicture,
  NotLoaded,
  type Backup,
  type Change,
  type Checkpoint,
  type Entry,
  type Game,
  type MissingRecords,
  type Unreadable,
} from '../game/core';
import { OtherStorage, type Database } from './database';
import { Memory } from './memory';
import type { OnProgress } from './pacing';
import { BATCH, readByIds, StorageReader } from './reading';
import { rescueFrom, storeRescuedWorlds } from './rescue';
import { META, readSaves, save, saveCheckpoint, type Key, type Meta } from './writing';

/** Describes a move that has been applied in memory but not yet saved to the browser's storage. */
export interface Pending {
  changes: Change[];
  /** The changes came from the copy on disk, or went there because the browser could not store them. */
  isOnDisk?: boolean;
  /** Is told how much has been stored, if there are many changes. */
  onProgress?: OnProgress;
}

/** A tab that is behind by more records than this reads storage afresh. */
const MOST_CAUGHT_UP = 1000;

/** Keeps memory and storage in step. It knows nothing about what moves do, or about the screen. */
export class Persistence<PendingMove extends Pending> {
  readonly database: Database;
  memory: Memory;
  /** Lists the unsaved moves, oldest first. Each stays until storage has accepted it. */
  pending: PendingMove[] = [];
  /** Holds the value of the stored write counter that memory is up to date with. */
  count = 0;
  /** Identifies the database that memory was read from. Until one opens, memory holds all that there is. */
  identity: string | undefined;
  /** Holds each campaign's checkpoint as it was last stored, to avoid writing it again. */
  private readonly checkpoints = new Map<string, Checkpoint>();
  private readonly onUnreadable: (records: Unreadable[]) => void;

  constructor(game: Game, database: Database, onUnreadable: (records: Unreadable[]) => void) {
    this.memory = new Memory(game);
    this.database = database;
    this.onUnreadable = onUnreadable;
  }

  /** Runs `work` on the database, or throws `OtherStorage` if that is not the one that memory was read from. */
  use<Result>(work: (db: IDBPDatabase) => Promise<Result>): Promise<Result> {
    return this.database.use(async (db, identity) => {
      if (identity !== this.identity) throw new OtherStorage();
      return work(db);
    });
  }

  private async read<Result>(
    db: IDBPDatabase,
    work: (reader: StorageReader) => Promise<Result>,
    memory = this.memory,
  ): Promise<Result> {
    const reader = new StorageReader(db, memory);
    return work(reader).finally(() => reader.unreadable.length > 0 && this.onUnreadable(reader.unreadable));
  }

  /** Replaces memory with the records that the page needs in order to open. */
  start(): Promise<void> {
    return this.database.use(async (db, identity) => {
      const memory = new Memory(this.memory.game);
      const count = await this.read(db, (reader) => reader.start(), memory);
      Object.assign(this, { memory, count, identity });
    });
  }

  /**
   * Starts on a database that is not the one that memory was read from, and has `takeIn` merge all that memory
   * held into it. If that fails, memory is left as it was.
   */
  async rescue(takeIn: (held: Backup) => Promise<void>): Promise<void> {
    const { memory, pending, count, identity } = this;
    const { held, worlds } = rescueFrom(memory, identity !== undefined);
    try {
      await this.database.use((db) => storeRescuedWorlds(db, memory.game, worlds));
      await this.start();
      for (const [campaign, world] of worlds) this.memory.rescued.set(campaign, world);
      this.pending = [];
      this.checkpoints.clear();
      await takeIn(held);
    } catch (error) {
      Object.assign(this, { memory, pending, count, identity });
      throw error;
    }
  }

  async load(need: MissingRecords): Promise<void> {
    if (this.identity === undefined) return this.memory.admitNothing(need);
    const checkpoint = await this.use((db) => this.read(db, (reader) => reader.load(need)));
    if (checkpoint && 'projection' in need) this.checkpoints.set(need.projection, checkpoint);
  }

  /**
   * Yields all of a campaign's entries in batches: first those in memory, and then older and older ones from
   * storage. Within a batch the oldest is first.
   */
  async *readBackwards(campaign: string): AsyncGenerator<Entry[]> {
    if (this.identity === undefined) this.memory.admitNothing({ history: campaign });
    for (let before = Infinity; before > -Infinity;) {
      const group = this.memory.group('campaign', campaign);
      if (group.readSince < before) {
        const entries = group.readBefore(before);
        before = group.readSince;
        yield entries;
      } else await this.use((db) => this.read(db, (reader) => reader.older(campaign)));
    }
  }

  /** Stores a campaign's checkpoint if it has changed. It only speeds up loading, so a failure is ignored. */
  async keepCheckpoint(campaign: string): Promise<void> {
    try {
      const projection = this.memory.peekProjection(campaign);
      if (!projection) return;
      const { horizon, base } = projection;
      const { count, pending, checkpoints } = this;
      const stored = checkpoints.get(campaign);
      if (pending.length > 0 || horizon === 0 || (stored?.horizon === horizon && stored.base === base))
        return;
      checkpoints.set(campaign, { horizon, base });
      await this.use((db) =>
        saveCheckpoint(db, count, campaign, { horizon, base, version: this.memory.game.worldVersion }),
      );
    } catch {
      this.checkpoints.delete(campaign);
    }
  }

  /** Runs `work`. Whenever it throws `NotLoaded`, this loads the missing records and runs it again. */
  async withLoadedRecords<Result>(work: () => Result): Promise<Result> {
    for (;;) {
      try {
        return work();
      } catch (error) {
        if (!(error instanceof NotLoaded)) throw error;
        await this.load(error.need);
      }
    }
  }

  findStrays(): Promise<number> {
    return this.use((db) => this.read(db, (reader) => reader.findStrays()));
  }

  /** Saves the pending moves. Returns false, and saves nothing, if another tab has saved first. */
  async save(): Promise<boolean> {
    const pendingMoves = [...this.pending];
    const changes = pendingMoves.flatMap((pendingMove) => pendingMove.changes);
    const keys = pendingMoves.flatMap(({ changes: own, isOnDisk }) =>
      own.map(({ store, id }) => ({ store, id, ...(isOnDisk && { isOnDisk }) })),
    );
    if (pendingMoves.length > 0) {
      const listing = { id: this.count + 1, at: Date.now(), keys };
      const onProgress: OnProgress = (share) => pendingMoves.forEach((move) => move.onProgress?.(share));
      if (!(await this.use((db) => save(db, listing, changes, onProgress)))) return false;
      this.count++;
    }
    if (changes.length > BATCH) this.releaseDice(changes);
    this.pending = this.pending.slice(pendingMoves.length);
    return true;
  }

  /** Frees saved dice, which are most of a restored log and can be read again. Any changed since are kept. */
  private releaseDice(saved: Change[]): void {
    for (const { store, id, after } of saved)
      if (store === 'rolls' && this.memory.peek(store, id) === after) this.memory.release(store, id);
  }

  async isBehind(): Promise<boolean> {
    const meta = (await this.use((db) => db.get('meta', META))) as Meta | undefined;
    return (meta?.count ?? 0) !== this.count;
  }

  /** Reads what other tabs have saved, and returns the pending moves that it rolled back to do so. */
  async catchUp(): Promise<PendingMove[] | undefined> {
    const { count, saves } = await this.use((db) => readSaves(db, this.count));
    if (count < this.count) throw new OtherStorage();
    if (count === this.count) return undefined;
    const keys: Key[] = saves.flatMap((listed) => listed.keys);
    if (saves.length < count - this.count || keys.length > MOST_CAUGHT_UP) {
      await this.start();
      return this.pending.splice(0);
    }
    const theirs = await this.use((db) => {
      const reader = new StorageReader(db, this.memory);
      const read = async ({ store, id }: Key): Promise<Change> => ({
        store,
        id,
        after: isDiceOrPicture(store)
          ? undefined
          : reader.checked(store, (await readByIds(db, store, [id]))[0]),
      });
      return Promise.all(keys.map(read));
    });
    for (const { changes } of this.pending.toReversed())
      this.showStored(changes.map(({ store, id, before }) => ({ store, id, after: before })));
    this.showStored(theirs);
    this.count = count;
    return this.pending.splice(0);
  }

  /** Sets memory to what storage holds. Dice and pictures are dropped, and read again if they are needed. */
  private showStored(changes: Change[]): void {
    // An entry that was never read may be older than a checkpoint, so erasing it may have changed any world.
    const erasesUnreadEntry = changes.some(
      ({ store, id, after }) => store === 'entries' && !after && !this.memory.has(store, id),
    );
    if (erasesUnreadEntry) this.memory.dropProjections();
    for (const { store, id } of changes) if (isDiceOrPicture(store)) this.memory.forget(store, id);
    this.memory.apply(changes.filter(({ store }) => !isDiceOrPicture(store)));
  }
}
