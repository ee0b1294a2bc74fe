import { dequal } from 'dequal/lite';
import type { StoreApi } from 'zustand';
import { writeBackup } from '../backing-up';
import type { MoveRunner } from '../move-runner';
import { messageOf, prefIn, type DiskState, type State } from '../state';
import { Away, Outdated, type DiskClient } from './client';
import type { CopyReason } from './copy-names';
import { Exchange } from './exchange';
import type { DiskStatus } from './protocol';
import { sendWaitingCopies, storeCopy } from './waiting-copies';

/** A change goes to disk after this many milliseconds, which leaves the click's own frame alone. */
const AFTER_CHANGE = 150;
/** The disk is asked this often for other browsers' changes. */
const POLL = 2000;
/** A disk that has refused a save is tried again less often, since the whole save is sent each time. */
const AFTER_REFUSAL = 5000;
/** A referee waits no longer than this for a server that says nothing. */
const BRIEFLY = 2500;
/** An exchange starts again at most this many times in a row when something changes under it. */
const MOST_ATTEMPTS = 4;

/** This preference remembers that the host keeps no copy, so that the page need not wait to be told so. */
const IS_STATIC = 'isStaticHost';

/** Lets one tab at a time talk to the disk. Without locks, the server still refuses the second of two saves. */
const withDiskLock = (work: () => Promise<void>): Promise<void> =>
  globalThis.navigator?.locks?.request('referee-screen disk', work) ?? work();

/** Decides when the browser and the disk are brought into step, and publishes how things stand. */
export class DiskSync {
  readonly client: DiskClient | undefined;
  private readonly runner: MoveRunner;
  private readonly state: StoreApi<State>;
  /** This is missing if there is no server to talk to. */
  private exchange: Exchange | undefined;
  private running: Promise<void> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasChanged = false;
  private isStarted = false;
  private mayHaveCopies = true;

  constructor(runner: MoveRunner, state: StoreApi<State>, client?: DiskClient) {
    this.runner = runner;
    this.state = state;
    this.client = client;
    this.exchange = client && new Exchange(runner, client, (fetched) => this.publish({ fetched }));
  }

  /** Waits for what the disk has and the browser lacks, so that nobody plays on from an outdated campaign. */
  async catchUpOnOpening(): Promise<void> {
    const { client, exchange } = this;
    if (!client || !exchange) return;
    if (this.isStatic) return navigator.onLine ? undefined : this.close();
    try {
      const [disk, { link }] = await Promise.all([client.status(), exchange.readUnsent()]);
      if (!disk) return this.noteStaticHost();
      this.publish({ standing: 'saving', path: disk.path });
      if (disk.save > 0 && (link?.folder !== disk.folder || link.save !== disk.save)) await this.sync();
    } catch (error) {
      this.report(error);
    }
  }

  keepInStep(): void {
    this.isStarted = true;
    this.schedule(0);
  }

  noteChange(): void {
    if (this.hasChanged) return;
    this.hasChanged = true;
    if (this.state.getState().disk.standing === 'saved') this.publish({ standing: 'saving' });
    this.schedule(AFTER_CHANGE);
  }

  /** Brings the disk and the browser into step now. It never rejects: the state says how it went. */
  sync(): Promise<void> {
    return (this.running = this.running.then(async () => {
      if (!this.exchange) return;
      const report = (error: unknown): void => this.report(error);
      const attempt = (): Promise<void> => withDiskLock(() => this.attempt(MOST_ATTEMPTS).catch(report));
      // Chromium fails a lock that it grants while the players' window is opening, so ask for it once more.
      await attempt().catch(attempt).catch(report);
      const { standing } = this.state.getState().disk;
      this.schedule(standing === 'saving' ? AFTER_CHANGE : standing === 'failed' ? AFTER_REFUSAL : POLL);
    }));
  }

  /** Waits for the disk to be brought into step, but gives up on a server that has gone quiet. */
  async syncBriefly(): Promise<void> {
    const synced = this.sync().then(() => true);
    const timeIsUp = (): Promise<boolean> => new Promise((resolve) => setTimeout(resolve, BRIEFLY, false));
    // While records are arriving, it is worth waiting for the rest.
    while (!(await Promise.race([synced, timeIsUp()])) && this.state.getState().disk.fetched !== undefined);
  }

  /** Keeps a dated copy of everything. If the server cannot make it now, the page writes one for it. */
  async keepCopy(reason: CopyReason): Promise<void> {
    const { client, runner } = this;
    if (!client || !this.exchange || this.isStatic) return;
    await this.syncBriefly();
    try {
      if (this.state.getState().disk.standing === 'saved') return await client.makeCopy(reason);
    } catch {
      // The page writes the copy instead.
    }
    // A browser with no room for the copy must still be able to delete a campaign.
    await writeBackup(runner.persistence, storeCopy(runner.persistence, reason)).catch(() => undefined);
    this.mayHaveCopies = true;
  }

  close(): void {
    this.exchange = undefined;
    clearTimeout(this.timer);
  }

  private schedule(delay: number): void {
    clearTimeout(this.timer);
    if (this.exchange && this.isStarted) this.timer = setTimeout(() => void this.sync(), delay);
  }

  private async attempt(attemptsLeft: number): Promise<void> {
    const { client, exchange, runner } = this;
    if (!client || !exchange) return;
    this.hasChanged = false;
    await runner.saver.save(true);
    // The tab that has taken a newer version does the saving from now on.
    if (runner.persistence.database.lost?.reason === 'replaced') {
      this.close();
      return this.publish({ standing: 'away' });
    }
    const disk: DiskStatus | undefined = await client.status();
    // Something else has taken the server's port for now.
    if (!disk && this.state.getState().disk.path) throw new Away();
    if (!disk) return this.noteStaticHost();
    if (this.isStatic) runner.prefs.set({ id: IS_STATIC, value: false });
    this.publish({ path: disk.path, damaged: disk.damaged });
    try {
      await exchange.run(disk);
    } catch (error) {
      if (!(error instanceof Outdated)) throw error;
      this.hasChanged = true;
    }
    if (this.mayHaveCopies) {
      // A copy that is refused stays in the browser, and is offered again when the page is next opened.
      this.mayHaveCopies = false;
      await sendWaitingCopies(runner.persistence, client).catch(() => undefined);
    }
    if (this.hasChanged && attemptsLeft > 1) return this.attempt(attemptsLeft - 1);
    this.publish({ standing: this.hasChanged ? 'saving' : 'saved', fault: undefined, fetched: undefined });
  }

  private get isStatic(): boolean {
    return prefIn(this.state.getState(), IS_STATIC, false);
  }

  private noteStaticHost(): void {
    this.close();
    if (!this.isStatic) this.runner.prefs.set({ id: IS_STATIC, value: true });
    this.publish({ standing: 'none' });
  }

  private report(error: unknown): void {
    if (this.isStatic) return this.close();
    const fault = error instanceof Away ? undefined : messageOf(error);
    this.publish({ standing: fault === undefined ? 'away' : 'failed', fault, fetched: undefined });
  }

  private publish(change: Partial<DiskState>): void {
    const { disk } = this.state.getState();
    if (!dequal({ ...disk, ...change }, disk)) this.state.setState({ disk: { ...disk, ...change } });
  }
}
