import { v4 as uuid } from 'uuid';
import type { Library } from '../engine/library';
import {
  MoveContext,
  NotLoaded,
  redoLastUndone,
  repairOnOpen,
  revert,
  selectionOf,
  setAside,
  undoNewest,
  type Game,
  type MissingRecords,
  type Move,
  type MoveOutcome,
  type RecordReader,
  type UndoStep,
} from '../game/core';
import { writeBackup, type BackupReport, type SaveFile } from './backing-up';
import { createStateDeriver, type StateDeriver, type StateRequest } from './derive-state';
import { Persistence } from './persistence';
import { ScreenStore } from './screen-store';
import { messageOf, type State } from './state';
import { ERASED, warningOf } from './warnings';

/**
 * Describes one run of a move. If it is run again after another tab's write, it keeps its ids, its dice and
 * its place in the undo stack.
 */
interface PendingMove extends UndoStep {
  move: Move;
  campaign: string;
  seed: string;
  given?: Record<string, number>;
}

type Stack = 'done' | 'undone';

const UNDO_DEPTH = 200;
const LONG_LOG = 2000;
const WEEK = 7 * 24 * 60 * 60 * 1000;

/** Returns undefined in a browser that blocks cookies. The write counter still stops tabs from clashing. */
function openChannel(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

/** Runs moves on the records in memory, publishes the new state, and then saves. It knows no game rules. */
export class Store extends ScreenStore {
  private readonly game: Game;
  private readonly deriver: StateDeriver;
  private readonly persistence: Persistence<PendingMove>;
  private readonly channel = openChannel('referee-screen');
  private readonly prefsChannel = openChannel('referee-screen choices');
  private readonly steps: Record<Stack, UndoStep[]> = { done: [], undone: [] };
  private viewing: StateRequest = { campaign: '' };
  /** This is the tail of the work queue, which keeps work in order while some of it waits for storage. */
  private queue: Promise<unknown> | undefined;
  /** Names the campaign that is open in a tab that this one follows. */
  private followedCampaign: string | undefined;
  private saving: Promise<unknown> = Promise.resolve();

  constructor(game: Game, shipped: Library) {
    super(shipped);
    this.game = game;
    this.deriver = createStateDeriver(game, shipped);
    this.persistence = new Persistence(
      game,
      (error) => this.warn(error),
      (records) => void this.repair(setAside(records), repairOnOpen),
    );
  }

  async open(): Promise<this> {
    await this.enqueue(async () => {
      const prefs = this.persistence.database.use(
        (db) => db.getAll('prefs') as Promise<{ id: string; value: unknown }[]>,
      );
      await Promise.all([prefs, this.persistence.start()]).then(
        ([all]) => this.state.setState({ prefs: new Map(all.map(({ id, value }) => [id, value])) }),
        (error: unknown) => this.warn(error),
      );
      this.viewing.campaign = String(this.getState().prefs.get('campaign'));
      await this.run(this.pendingMoveOf(repairOnOpen));
    });
    await this.save();
    if (this.channel) this.channel.onmessage = () => void this.save(true);
    return this;
  }

  /**
   * Looks for damaged entries that opening the page would miss. This delays saves, so a long log is checked
   * only once a week.
   */
  async inspect(): Promise<void> {
    if (Date.now() < Number(this.getState().prefs.get('inspectAfter'))) return;
    const entries = await this.persistence.findStrays().catch(() => 0);
    if (entries > LONG_LOG) this.setPref('inspectAfter', Date.now() + WEEK);
    await this.save();
  }

  close(): void {
    this.channel?.close();
    this.prefsChannel?.close();
    this.persistence.database.close();
  }

  /** Runs a move for the referee. It resolves once the move is saved or refused, or saving has failed. */
  play(move: Move, given?: Record<string, number>): Promise<void> {
    return this.runUndoable({ ...this.pendingMoveOf(move), given }, 'done');
  }

  undo(): Promise<void> {
    return this.undoOrRedo('done', 'undone', undoNewest());
  }

  redo(): Promise<void> {
    return this.undoOrRedo('undone', 'done', redoLastUndone);
  }

  /** Runs `work` on a context whose changes are discarded, to see what a move would do. */
  tryOut<Result>(work: (context: MoveContext) => Result): Promise<Result> {
    return this.enqueue(() =>
      this.persistence.withLoadedRecords(() => work(this.contextFor(this.pendingMoveOf(work)))),
    );
  }

  /** Runs `read` once the history that it asks for is in memory. It bypasses the queue, so no move waits. */
  readHistory<Result>(read: (records: RecordReader, state: State) => Result): Promise<Result> {
    return this.persistence.withLoadedRecords(() => read(this.persistence.memory, this.getState()));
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
      return { value: read(this.persistence.memory, this.getState()) };
    } catch (error) {
      if (error instanceof NotLoaded) return { missing: error.need };
      throw error;
    }
  }

  /** Shows a session in this tab, without changing which session is in play. */
  viewSession(session: string): Promise<void> {
    this.viewing.session = session;
    return this.enqueue(() => this.publish({ selected: undefined })).catch((error: unknown) =>
      this.showError(error),
    );
  }

  setPref(id: string, value: unknown): void {
    this.state.setState(({ prefs }) => ({ prefs: new Map(prefs).set(id, value) }));
    this.prefsChannel?.postMessage({ id, value });
    // A preference that storage refuses is merely forgotten, and the next save will warn of the cause.
    this.persistence.database.use((db) => db.put('prefs', { id, value })).catch(() => undefined);
  }

  /** Adopts the preferences that `isFollowed` accepts as other tabs set them. The open campaign is one. */
  follow(isFollowed: (id: string) => boolean): void {
    this.prefsChannel?.addEventListener(
      'message',
      ({ data: { id, value } }: MessageEvent<{ id: string; value: unknown }>) => {
        if (!isFollowed(id)) return;
        this.state.setState(({ prefs }) => ({ prefs: new Map(prefs).set(id, value) }));
        if (id !== 'campaign') return;
        // A new campaign may not be stored yet. It is then published when its tab reports the save.
        this.followedCampaign = String(value);
        void this.save(true).then(() => this.enqueue(() => this.publish()));
      },
    );
  }

  async backUp(saveFile: SaveFile, mostBytes?: number): Promise<BackupReport> {
    await this.save();
    return this.enqueue(() => writeBackup(this.persistence, saveFile, mostBytes));
  }

  /** Runs moves that the referee did not ask for, and so cannot undo. */
  private async repair(...moves: Move[]): Promise<void> {
    for (const move of moves)
      await this.enqueue(() => this.run(this.pendingMoveOf(move))).catch((error: unknown) =>
        this.showError(error),
      );
    await this.save();
  }

  private pendingMoveOf(move: Move): PendingMove {
    return { move, campaign: this.viewing.campaign, seed: uuid(), label: '', changes: [] };
  }

  private contextFor({ campaign, seed, given }: PendingMove): MoveContext {
    const records = this.persistence.memory;
    return new MoveContext({
      game: this.game,
      records,
      library: this.deriver.deriveTables(records).library,
      campaign,
      shown: selectionOf('entry', this.getState().selected)?.id,
      now: Date.now(),
      seed,
      given,
    });
  }

  private enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue ? this.queue.then(work) : work();
    const queue = (this.queue = result
      .catch(() => undefined)
      .finally(() => {
        if (this.queue === queue) this.queue = undefined;
      }));
    return result;
  }

  private undoOrRedo(from: Stack, to: Stack, fallback: Move): Promise<void> {
    let move: Move | undefined;
    // The step is popped only when the move runs, because moves queued before it may change the stack.
    const chosen: Move = (context) => {
      const step = move ? undefined : this.steps[from].pop();
      (move ??= step ? revert(step, from === 'done' ? 'Undid' : 'Redid') : fallback)(context);
    };
    return this.runUndoable(this.pendingMoveOf(chosen), to, true);
  }

  private async runUndoable(pendingMove: PendingMove, stack: Stack, keepsRedo = false): Promise<void> {
    // Once a newer version has taken over storage, this move could never be saved, so ask for a reload.
    if (this.persistence.database.lost?.reason === 'replaced')
      return this.showError('Reload this tab first: another has taken a newer version.');
    const pushUndoStep = ({ isFinal, opens }: MoveOutcome): void => {
      if (isFinal || opens) Object.assign(this.steps, { done: [], undone: [] });
      else if (pendingMove.changes.length > 0) {
        this.steps[stack] = [...this.steps[stack].slice(1 - UNDO_DEPTH), pendingMove];
        if (!keepsRedo) this.steps.undone = [];
      }
    };
    // If the queue is empty and nothing must be loaded, the move runs and is published synchronously.
    await this.enqueue(() => this.run(pendingMove, pushUndoStep)).catch((error: unknown) =>
      this.showError(error),
    );
    await this.save();
  }

  private attempt(pendingMove: PendingMove): MoveOutcome {
    const context = this.contextFor(pendingMove);
    pendingMove.move(context);
    const { changes, outcome } = context;
    this.persistence.memory.requireHistoryFor(changes);
    this.persistence.memory.apply(changes);
    Object.assign(pendingMove, { changes, label: outcome.label ?? 'the last change' });
    if (changes.length > 0) this.persistence.pending.push(pendingMove);
    return outcome;
  }

  private async run(pendingMove: PendingMove, pushUndoStep?: (outcome: MoveOutcome) => void): Promise<void> {
    let outcome: MoveOutcome;
    try {
      outcome = this.attempt(pendingMove);
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      outcome = await this.persistence.withLoadedRecords(() => this.attempt(pendingMove));
    }
    pushUndoStep?.(outcome);
    const { opens, selected, notice, label, stage } = outcome;
    if (stage !== undefined && stage !== this.getState().prefs.get('stage')) this.setPref('stage', stage);
    if (opens) this.setPref('campaign', (this.viewing.campaign = opens));
    // New entries go to the session in play, so that is the one to show.
    const isPlay = pendingMove.changes.some(
      ({ store, before }) => store === 'campaigns' || (store === 'entries' && !before),
    );
    if (isPlay) this.viewing.session = undefined;
    const isElsewhere =
      opens || pendingMove.changes.some(({ store, before }) => store === 'sessions' && !before);
    const messages = pushUndoStep && { notice, announcement: { text: notice ? '' : (label ?? '') } };
    await this.publish({ ...messages, ...((selected || isElsewhere) && { selected }) });
  }

  private publish(more: Partial<State> = {}): Promise<void> {
    const { done, undone } = this.steps;
    return this.persistence.withLoadedRecords(() => {
      const derived = this.deriver.deriveState(this.persistence.memory, {
        ...this.viewing,
        campaign: this.followedCampaign ?? this.viewing.campaign,
        undo: done.at(-1)?.label,
        redo: undone.at(-1)?.label,
      });
      this.viewing.campaign = derived.campaign.id;
      this.state.setState({ ...derived, ...more });
    });
  }

  /** Saves the pending moves, catching up first whenever another tab has saved in the meantime. */
  private save(isBehind = false): Promise<void> {
    const saved = this.saving.then(async () => {
      await this.queue;
      const hasWork = this.persistence.pending.length > 0;
      if (isBehind) await this.enqueue(() => this.catchUp());
      if (hasWork) await this.savePending();
      await this.persistence.keepCheckpoint(this.viewing.campaign);
    });
    return (this.saving = saved.catch((error: unknown) => this.warn(error)));
  }

  private async savePending(): Promise<void> {
    while (!(await this.persistence.save())) await this.enqueue(() => this.catchUp());
    if (this.getState().storageWarning) this.state.setState({ storageWarning: undefined });
    this.channel?.postMessage('saved');
  }

  private async catchUp(): Promise<void> {
    const pendingMoves = await this.persistence.catchUp();
    if (!pendingMoves) return;
    if (pendingMoves === 'erased') {
      this.persistence.pending = [
        { ...this.pendingMoveOf(repairOnOpen), changes: this.persistence.everything() },
      ];
      return this.tell(ERASED);
    }
    for (const pendingMove of pendingMoves) {
      pendingMove.changes = [];
      await this.persistence
        .withLoadedRecords(() => this.attempt(pendingMove))
        .catch((error: unknown) => this.showError(error));
    }
    await this.publish();
  }

  private showError(error: unknown): void {
    this.tell(messageOf(error));
  }

  private warn(error: unknown): void {
    this.state.setState({ storageWarning: warningOf(error, this.persistence.pending.length > 0) });
  }
}
