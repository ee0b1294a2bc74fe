import type { Library } from '../engine/library';
import {
  NotLoaded,
  type Change,
  type Entry,
  type Game,
  type MissingRecords,
  type Move,
  type MoveContext,
  type RecordReader,
} from '../game/core';
import { copyOfOldData, writeBackup, type BackupReport } from './backing-up';
import type { SaveFile } from './backup-writer';
import type { DiskClient } from './disk/client';
import type { CopyReason } from './disk/copy-names';
import { DiskSync } from './disk/sync';
import { MoveRunner } from './move-runner';
import type { OnProgress } from './pacing';
import { ScreenStore } from './screen-store';
import type { State } from './state';

export interface StoreOptions {
  /** The page only shows what other tabs store, as the players' window does. */
  isReadOnly?: boolean;
  /** Reaches the server's data folder. Without it, or on a static host, the browser has the only copy. */
  disk?: DiskClient;
}

const LONG_LOG = 2000;
const WEEK = 7 * 24 * 60 * 60 * 1000;

/** Is what components use to play moves and read records. It knows no game rules. */
export class Store extends ScreenStore {
  readonly disk: DiskSync;
  private readonly runner: MoveRunner;
  private readonly listeners = new Set<() => void>();

  constructor(game: Game, shipped: Library, { isReadOnly = false, disk }: StoreOptions = {}) {
    super(shipped);
    this.runner = new MoveRunner(game, shipped, this, {
      isReadOnly,
      beforeMigration: async (db) =>
        (await disk?.status()) && disk && copyOfOldData(db, disk.saveCopy('migration')),
      onChange: () => this.listeners.forEach((listener) => listener()),
    });
    this.disk = new DiskSync(this.runner, this.state, disk);
    this.onChange(() => this.disk.noteChange());
  }

  /** Reads storage, and whatever the disk has that it lacks. A read-only page waits for a campaign to exist. */
  async open(): Promise<this> {
    await this.runner.readStorage();
    await this.disk.catchUpOnOpening();
    await this.runner.showFirstState();
    this.disk.keepInStep();
    return this;
  }

  close(): void {
    this.disk.close();
    this.runner.close();
  }

  /** Calls `listener` whenever a record changes in any tab. */
  onChange(listener: () => void): void {
    this.listeners.add(listener);
  }

  /**
   * Looks for damaged entries that opening the page would miss, and then runs `tidy`. This delays saves, so
   * with a long log it is done only once a week.
   */
  async inspect(tidy: Move = () => undefined): Promise<void> {
    if (Date.now() < Number(this.getState().prefs.get('inspectAfter'))) return;
    const entries = await this.runner.persistence.findStrays().catch(() => 0);
    if (entries > LONG_LOG) this.setPref('inspectAfter', Date.now() + WEEK);
    await this.runner.repair(tidy);
  }

  /** Runs a move for the referee. It resolves once the move is saved or refused, or saving has failed. */
  play(move: Move, given?: Record<string, number>): Promise<void> {
    return this.runner.play(move, given);
  }

  /** Plays a move that cannot be undone. The disk keeps a dated copy of what there was before it. */
  async playAfterCopy(move: Move, reason: CopyReason): Promise<void> {
    await this.disk.keepCopy(reason);
    await this.play(move);
  }

  /**
   * Runs and saves one of a series of large moves that cannot be undone. The screen shows it only with the next
   * ordinary move. It resolves to the move's changes, and rejects if the move throws.
   */
  async playUnseen(move: Move, onProgress: OnProgress): Promise<Change[]> {
    return (await this.runner.runUnasked(move, { isUnseen: true, onProgress })).changes;
  }

  undo(): Promise<void> {
    return this.runner.step('undo');
  }

  redo(): Promise<void> {
    return this.runner.step('redo');
  }

  /** Runs `work` on a context whose changes are discarded, to see what a move would do. */
  tryOut<Result>(work: (context: MoveContext) => Result): Promise<Result> {
    return this.runner.tryOut(work);
  }

  /** Runs `read` once the history that it asks for is in memory. It bypasses the queue, so no move waits. */
  readHistory<Result>(read: (records: RecordReader, state: State) => Result): Promise<Result> {
    const { persistence } = this.runner;
    return persistence.withLoadedRecords(() => read(persistence.memory, this.getState()));
  }

  /** Yields a campaign's entries in batches, the newest batch first. It reads a few at a time, so no click waits. */
  readBackwards(campaign: string): AsyncIterable<readonly Entry[]> {
    return this.runner.persistence.readBackwards(campaign);
  }

  /** Brings the history that `read` asks for into memory, and then tells the components that wait for it. */
  async loadHistory(read: (records: RecordReader, state: State) => unknown): Promise<void> {
    try {
      await this.readHistory(read);
      this.state.setState(({ reads }) => ({ reads: reads + 1 }));
    } catch (error) {
      this.showError(error);
    }
  }

  /** Runs `read` on what is in memory now. If records are missing, it returns which instead of throwing. */
  peekHistory<Result>(read: (records: RecordReader, state: State) => Result): {
    value?: Result;
    missing?: MissingRecords;
  } {
    try {
      return { value: read(this.runner.persistence.memory, this.getState()) };
    } catch (error) {
      if (error instanceof NotLoaded) return { missing: error.need };
      throw error;
    }
  }

  /** Shows a session in this tab, without changing which session is in play. */
  viewSession(session: string): Promise<void> {
    return this.runner.viewSession(session);
  }

  setPref(id: string, value: unknown): void {
    this.runner.prefs.set({ id, value });
  }

  /** Adopts the preferences that `isFollowed` accepts as other tabs set them. The open campaign is one. */
  follow(isFollowed: (id: string) => boolean): void {
    this.runner.prefs.follow(isFollowed, ({ id, value }) => {
      if (id === 'campaign') void this.runner.followCampaign(String(value));
    });
  }

  /** Saves whatever can be saved, in the browser and on disk. */
  async flush(): Promise<void> {
    await this.runner.saver.save(true);
    await this.disk.syncBriefly();
  }

  /** Tests whether closing the page now would lose a move. */
  hasUnsavedMoves(): boolean {
    return this.runner.hasUnsavedMoves();
  }

  async backUp(saveFile: SaveFile, mostBytes?: number): Promise<BackupReport> {
    await this.flush();
    return writeBackup(this.runner.persistence, saveFile, mostBytes);
  }
}
