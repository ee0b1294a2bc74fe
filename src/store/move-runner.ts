import { v4 as uuid } from 'uuid';
import type { Library } from '../engine/library';
import {
  MoveContext,
  NotLoaded,
  repairOnOpen,
  selectionOf,
  setAside,
  takeInUnasked,
  type Game,
  type Move,
  type MoveOutcome,
  type UndoStep,
} from '../game/core';
import { Database, type DatabaseOptions } from './database';
import { Persistence, type Pending } from './persistence';
import { Prefs } from './prefs';
import { Publisher } from './publisher';
import { BATCH } from './reading';
import { Saver } from './saver';
import type { ScreenStore } from './screen-store';
import { UndoHistory, type Direction } from './undo-history';
import { warningOf } from './warnings';
import { WorkQueue } from './work-queue';

/**
 * Describes one run of a move. If it is run again after another tab's write, it keeps its ids, its dice and
 * its place in the undo stack.
 */
export interface PendingMove extends UndoStep, Pending {
  move: Move;
  campaign: string;
  seed: string;
  given?: Record<string, number>;
  /** The screen is not brought up to date after the move, unless it opens a campaign. */
  isUnseen?: boolean;
}

interface Options extends Omit<DatabaseOptions, 'onClosed'> {
  onChange: () => void;
}

/** These are the pauses before storage is tried again as the page opens. After them, play starts without it. */
const PAUSES = [200, 800];

const pause = (time: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, time));

/** Runs moves in order on the records in memory, has the new state published, and then has it saved. */
export class MoveRunner {
  readonly game: Game;
  readonly persistence: Persistence<PendingMove>;
  readonly saver: Saver<PendingMove>;
  readonly prefs: Prefs;
  private readonly screen: ScreenStore;
  private readonly publisher: Publisher;
  private readonly queue = new WorkQueue();
  private readonly history = new UndoHistory();
  private readonly onChange: () => void;

  constructor(game: Game, shipped: Library, screen: ScreenStore, { onChange, ...options }: Options) {
    const database = new Database({ ...options, onClosed: () => void this.saver.save(true) });
    this.game = game;
    this.screen = screen;
    this.onChange = onChange;
    this.prefs = new Prefs(screen.state, database);
    this.persistence = new Persistence(game, database, (records) => {
      if (!options.isReadOnly) void this.repair(setAside(records), repairOnOpen);
    });
    this.publisher = new Publisher(shipped, this.persistence, this.history, screen);
    this.saver = new Saver(this.persistence, this.queue, {
      runAgain: (pendingMoves) => this.runAgain(pendingMoves),
      rescue: () => this.rescue(),
      shownCampaign: () => this.publisher.campaign,
      report: (error) =>
        screen.state.setState({ storageWarning: warningOf(error, this.persistence, this.hasUnsavedMoves()) }),
      onChange,
    });
  }

  async readStorage(): Promise<void> {
    const read = (): Promise<unknown> => Promise.all([this.prefs.load(), this.persistence.start()]);
    const readWithRetries = async ([time, ...later]: number[]): Promise<unknown> =>
      read().catch(async (error: unknown) => {
        const isHopeless = this.persistence.database.lost || (error as Error).name === 'SecurityError';
        if (time === undefined || isHopeless) return this.saver.fail(error);
        await pause(time);
        return readWithRetries(later);
      });
    await this.queue.add(() => readWithRetries(PAUSES));
    this.publisher.chooseFirstCampaign();
  }

  /** Publishes the first state. If there is no campaign it starts one, or waits for another tab to. */
  async showFirstState(): Promise<void> {
    const { persistence } = this;
    if (persistence.database.isReadOnly)
      while (persistence.memory.list('campaigns').length === 0)
        await pause(500).then(() => this.saver.save(true));
    else await this.queue.add(() => this.run(this.pendingMoveOf(repairOnOpen)));
    await this.queue.add(() => this.publisher.begin());
    await this.saver.save();
    this.saver.followOtherTabs();
  }

  close(): void {
    this.saver.close();
    this.prefs.close();
    this.persistence.database.close();
  }

  play(move: Move, given?: Record<string, number>): Promise<void> {
    return this.runUndoable({ ...this.pendingMoveOf(move), given });
  }

  step(direction: Direction): Promise<void> {
    return this.runUndoable(this.pendingMoveOf(this.history.moveFor(direction)), direction);
  }

  tryOut<Result>(work: (context: MoveContext) => Result): Promise<Result> {
    return this.queue.add(() =>
      this.persistence.withLoadedRecords(() => work(this.contextFor(this.pendingMoveOf(work)))),
    );
  }

  /** Runs and saves a move that the referee did not ask for, and so cannot undo. It rejects if the move throws. */
  async runUnasked(
    move: Move,
    options: Pick<PendingMove, 'isOnDisk' | 'isUnseen' | 'onProgress'> = {},
  ): Promise<PendingMove> {
    const pendingMove = { ...this.pendingMoveOf(move), ...options };
    await this.queue.add(() => this.run(pendingMove));
    await this.saver.save();
    return pendingMove;
  }

  async repair(...moves: Move[]): Promise<void> {
    for (const move of moves) await this.runUnasked(move).catch(this.screen.showError);
  }

  viewSession(session: string): Promise<void> {
    this.publisher.session = session;
    return this.queue.add(() => this.publisher.publish({ selected: undefined })).catch(this.screen.showError);
  }

  /** Shows the campaign that another tab has opened. A new one is shown when that tab reports its save. */
  async followCampaign(campaign: string): Promise<void> {
    this.publisher.followed = campaign;
    await this.saver.save(true);
    await this.queue.add(() => this.publisher.publish());
  }

  /** Tests whether the campaign that this tab had, or that was opened last, is there to be shown. */
  hasChosenCampaign(): boolean {
    return this.persistence.memory.get('campaigns', this.publisher.campaign) !== undefined;
  }

  /** Tests for a move that is neither in storage nor on disk, and will not be in an instant. */
  hasUnsavedMoves(): boolean {
    return this.persistence.pending.some(
      ({ move, isOnDisk, changes }) =>
        !isOnDisk && move !== repairOnOpen && (this.saver.failure || changes.length > BATCH),
    );
  }

  private pendingMoveOf(move: Move): PendingMove {
    return { move, campaign: this.publisher.campaign, seed: uuid(), label: '', changes: [] };
  }

  private contextFor({ campaign, seed, given }: PendingMove): MoveContext {
    return new MoveContext({
      game: this.game,
      records: this.persistence.memory,
      library: this.publisher.library,
      campaign,
      shown: selectionOf('entry', this.screen.getState().selected)?.id,
      now: Date.now(),
      seed,
      given,
    });
  }

  private async runUndoable(pendingMove: PendingMove, madeBy?: Direction): Promise<void> {
    // Once a newer version has taken over storage, this move could never be saved, so ask for a reload.
    if (this.persistence.database.lost?.reason === 'replaced')
      return this.screen.tell('Reload this tab first: another has taken a newer version.');
    // If the queue is empty and nothing must be loaded, the move runs and is published synchronously.
    await this.queue.add(() => this.run(pendingMove, { madeBy })).catch(this.screen.showError);
    await this.saver.save();
  }

  private attempt(pendingMove: PendingMove): MoveOutcome {
    const context = this.contextFor(pendingMove);
    pendingMove.move(context);
    const { changes, outcome } = context;
    this.persistence.memory.requireHistoryFor(changes);
    this.persistence.memory.apply(changes);
    Object.assign(pendingMove, { changes, label: outcome.label ?? 'the last change' });
    if (changes.length > 0) {
      this.persistence.pending.push(pendingMove);
      this.onChange();
    }
    return outcome;
  }

  /** Runs a move and publishes its outcome. `asked` is given if the referee asked for the move. */
  private async run(pendingMove: PendingMove, asked?: { madeBy?: Direction }): Promise<void> {
    let outcome: MoveOutcome;
    try {
      outcome = this.attempt(pendingMove);
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      outcome = await this.persistence.withLoadedRecords(() => this.attempt(pendingMove));
    }
    const { isFinal, opens, whyNoUndo, stage, burst } = outcome;
    if (isFinal || opens) this.history.clear(whyNoUndo);
    else if (asked && pendingMove.changes.length > 0) this.history.push(pendingMove, asked.madeBy, burst);
    if (stage !== undefined && stage !== this.screen.getState().prefs.get('stage'))
      this.prefs.set({ id: 'stage', value: stage });
    if (opens) this.prefs.set({ id: 'campaign', value: opens });
    // A move that opens another campaign may have erased the one on the screen, so that is always shown.
    if (pendingMove.isUnseen && !opens) return;
    await this.publisher.publishMove(pendingMove.changes, outcome, asked !== undefined);
  }

  private async runAgain(pendingMoves: PendingMove[]): Promise<void> {
    for (const pendingMove of pendingMoves) {
      // What is on disk is fetched again instead, since the other tab may have fetched it already.
      if (pendingMove.isOnDisk) {
        pendingMove.isOnDisk = false;
        continue;
      }
      pendingMove.changes = [];
      const outcome = await this.persistence
        .withLoadedRecords(() => this.attempt(pendingMove))
        .catch(this.screen.showError);
      // What the move said the first time may no longer be true.
      if (outcome?.notice) this.screen.state.setState({ notice: outcome.notice });
    }
    await this.publisher.publish();
  }

  private async rescue(): Promise<void> {
    const { persistence } = this;
    await this.prefs.load();
    if (persistence.database.isReadOnly) return persistence.start().then(() => this.publisher.publish());

    await persistence.rescue((held) => this.run(this.pendingMoveOf(takeInUnasked(held))));
  }
}
