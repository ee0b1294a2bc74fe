import {
  NotLoaded,
  STORES,
  type Change,
  type Checkpoint,
  type Game,
  type MissingRecords,
  type Unreadable,
} from '../game/core';
import { Database } from './database';
import { Memory } from './memory';
import { BATCH, readByIds, StorageReader } from './reading';
import { readMeta, save, saveCheckpoint } from './writing';

/** Describes a move that has been applied in memory but not yet saved to storage. */
export interface Pending {
  changes: Change[];
}

/** Keeps memory and storage in step. It knows nothing about what moves do, or about the screen. */
export class Persistence<PendingMove extends Pending> {
  readonly database: Database;
  memory: Memory;
  /** Lists the unsaved moves, oldest first. Each stays until storage has accepted it. */
  pending: PendingMove[] = [];
  /** Holds the value of the stored write counter that memory is up to date with. */
  private count = 0;
  /** Holds each campaign's checkpoint as it was last stored, to avoid writing it again. */
  private readonly checkpoints = new Map<string, Checkpoint>();
  private readonly onUnreadable: (records: Unreadable[]) => void;

  constructor(
    game: Game,
    onTrouble: (error: unknown) => void,
    onUnreadable: (records: Unreadable[]) => void,
  ) {
    this.memory = new Memory(game);
    this.database = new Database(onTrouble);
    this.onUnreadable = onUnreadable;
  }

  private read<Result>(
    work: (reader: StorageReader) => Promise<Result>,
    memory = this.memory,
  ): Promise<Result> {
    return this.database.use(async (db) => {
      const reader = new StorageReader(db, memory);
      return work(reader).finally(() => reader.unreadable.length > 0 && this.onUnreadable(reader.unreadable));
    });
  }

  /** Replaces memory with the records that the page needs in order to open. */
  async start(): Promise<void> {
    const memory = new Memory(this.memory.game);
    this.count = await this.read((reader) => reader.start(), memory);
    this.memory = memory;
  }

  async load(need: MissingRecords): Promise<void> {
    const { memory } = this;
    if (this.database.isAbsent) {
      if ('ids' in need) for (const id of need.ids) memory.admit(need.store, id, undefined);
      else if ('session' in need) memory.markWhole('session', need.session);
      else memory.markWhole('campaign', 'history' in need ? need.history : need.projection);
      return;
    }
    const checkpoint = await this.read((reader) => reader.load(need));
    if (checkpoint && 'projection' in need) this.checkpoints.set(need.projection, checkpoint);
  }

  /** Stores a campaign's checkpoint if it has changed. It only speeds up loading, so a failure is ignored. */
  async keepCheckpoint(campaign: string): Promise<void> {
    try {
      const { horizon, base } = this.memory.projection(campaign);
      const { count, pending, checkpoints } = this;
      const stored = checkpoints.get(campaign);
      if (pending.length > 0 || horizon === 0 || (stored?.horizon === horizon && stored.base === base))
        return;
      checkpoints.set(campaign, { horizon, base });
      await this.database.use((db) =>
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
    return this.read((reader) => reader.findStrays());
  }

  /** Saves the pending moves. Returns false, and saves nothing, if another tab has saved first. */
  async save(): Promise<boolean> {
    const pendingMoves = [...this.pending];
    const changes = pendingMoves.flatMap((pendingMove) => pendingMove.changes);
    if (changes.length > 0) {
      if (!(await this.database.use((db) => save(db, this.count, changes)))) return false;
      this.count++;
    }
    if (changes.length > BATCH) this.forgetDice(changes);
    this.pending = this.pending.slice(pendingMoves.length);
    return true;
  }

  /** Frees saved dice, which are most of a restored log and can be read again. Any changed since are kept. */
  private forgetDice(saved: Change[]): void {
    for (const { store, id, after } of saved)
      if (store === 'rolls' && this.memory.peek(store, id) === after) this.memory.forgetRoll(id);
  }

  /**
   * Reads what other tabs have saved, and returns the pending moves that it rolled back, which must be run
   * again. Returns `erased` if storage has been emptied, so that all of memory must be saved again.
   */
  async catchUp(): Promise<PendingMove[] | 'erased' | undefined> {
    const { count, recent } = await this.database.use(readMeta);
    const behind = count - this.count;
    if (behind === 0) return undefined;
    if (behind < 0) {
      this.count = count;
      return 'erased';
    }
    if (behind > recent.length) await this.start();
    else {
      const keys = recent.slice(-behind).flat();
      const theirs = await this.database.use(async (db) => {
        const reader = new StorageReader(db, this.memory);
        const read = keys
          .filter(({ store }) => store !== 'rolls')
          .map(async ({ store, id }): Promise<Change> => ({
            store,
            id,
            after: reader.checked(store, (await readByIds(db, store, [id]))[0]),
          }));
        return Promise.all(read);
      });
      for (const { changes } of this.pending.toReversed())
        this.memory.apply(changes.map(({ store, id, before }) => ({ store, id, after: before })));
      for (const { store, id } of keys) if (store === 'rolls') this.memory.forgetRoll(id);
      this.memory.apply(theirs);
      this.count = count;
    }
    return this.pending.splice(0);
  }

  /** Returns every record in memory, as changes that would store it. */
  everything(): Change[] {
    return STORES.flatMap((store) =>
      this.memory.loadedRecords(store).map((after) => ({ store, id: after.id, after })),
    );
  }
}
