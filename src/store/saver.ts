import { OtherStorage } from './database';
import type { Pending, Persistence } from './persistence';
import { openChannel } from './tabs';
import type { WorkQueue } from './work-queue';

/** Lists what saving needs of the store. */
export interface SaverHost<PendingMove> {
  /** Runs moves again that were rolled back for another tab's save, and shows the outcome. */
  runAgain: (pendingMoves: PendingMove[]) => Promise<void>;
  /** Carries what memory holds over to a database that is new to the page. */
  rescue: () => Promise<void>;
  shownCampaign: () => string;
  /** Reports that storage has failed or, with no error, that it works. */
  report: (error?: unknown) => void;
  /** Runs when this tab or another has changed the records, whether or not storage took the change. */
  onChange: () => void;
}

const RETRY_AFTER = 3000;

/** Saves pending moves in the browser, follows other tabs' saves, and keeps trying while storage fails. */
export class Saver<PendingMove extends Pending> {
  private readonly channel = openChannel('referee-screen');
  private readonly persistence: Persistence<PendingMove>;
  private readonly queue: WorkQueue;
  private readonly host: SaverHost<PendingMove>;
  private saving: Promise<unknown> = Promise.resolve();
  private retry: ReturnType<typeof setTimeout> | undefined;
  private isClosed = false;
  /** This is why the last attempt failed, if it did. */
  failure: { error: unknown } | undefined;

  constructor(persistence: Persistence<PendingMove>, queue: WorkQueue, host: SaverHost<PendingMove>) {
    this.persistence = persistence;
    this.queue = queue;
    this.host = host;
  }

  followOtherTabs(): void {
    this.channel?.addEventListener('message', () => {
      this.host.onChange();
      void this.save(true);
    });
  }

  /** Saves the pending moves, catching up first if `isBehind` or if another tab saves in the meantime. */
  save(isBehind = false): Promise<void> {
    const saved = this.saving.then(async () => {
      await this.queue.done();
      if (this.isClosed) return;
      try {
        await this.attempt(isBehind);
      } catch (error) {
        if (!(error instanceof OtherStorage)) throw error;
        await this.queue.add(this.host.rescue);
        await this.attempt(false);
      }
    });
    return (this.saving = saved.catch((error: unknown) => this.fail(error)));
  }

  fail(error: unknown): void {
    this.failure = { error };
    this.host.report(error);
    clearTimeout(this.retry);
    if (!this.persistence.database.lost) this.retry = setTimeout(() => void this.save(true), RETRY_AFTER);
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.retry);
    this.channel?.close();
  }

  private async attempt(isBehind: boolean): Promise<void> {
    const { persistence } = this;
    const hasWork = persistence.pending.length > 0;
    if (isBehind || this.failure) await this.catchUp();
    if (hasWork) {
      while (!(await persistence.save())) await this.catchUp();
      this.channel?.postMessage('saved');
    }
    if (this.failure) this.host.report((this.failure = undefined));
    if (!persistence.database.isReadOnly) await persistence.keepCheckpoint(this.host.shownCampaign());
  }

  /** Moves wait only if there is something to catch up with, because the copy on disk asks every few seconds. */
  private async catchUp(): Promise<void> {
    if (!(await this.persistence.isBehind())) return;
    await this.queue.add(async () => {
      const pendingMoves = await this.persistence.catchUp();
      if (pendingMoves) await this.host.runAgain(pendingMoves);
    });
  }
}
