import { v4 as uuid } from 'uuid';
import { createStore as createZustand, type StoreApi } from 'zustand/vanilla';
import type { Library } from '../engine/library';
import { NotLoaded, type Need } from '../game/books';
import { Desk, type Move, type Outcome } from '../game/desk';
import { makeReady, setAside } from '../game/moves/mend';
import { redoLastUndone, revert, undoNewest, type Step } from '../game/undo';
import type { BackupReport, SaveFile } from './backing-up';
import { createDrawer, type Drawer, type Looking } from './drawing';
import { Keeper } from './keeper';
import { messageOf, type State } from './state';
import { ERASED, warningOf } from './warnings';

/** One run of a move. Run again after another tab's write, it keeps its ids, its dice and its place in Undo. */
interface Turn extends Step {
  move: Move;
  campaign: string;
  seed: string;
  given?: Record<string, number>;
}

type Stack = 'done' | 'undone';

const UNDO_DEPTH = 200;
const LONG_LOG = 2000;
const WEEK = 7 * 24 * 60 * 60 * 1000;

/** A browser that blocks cookies has none. The write counter keeps tabs apart all the same. */
function openChannel(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

/** Runs any move on the world in memory, draws it, and then saves it. It knows no rule. */
export class Store {
  /** Whole once `open` has resolved. */
  readonly state: StoreApi<State>;
  private readonly drawer: Drawer;
  private readonly keeper: Keeper<Turn>;
  private readonly channel = openChannel('referee-screen');
  private readonly choices = openChannel('referee-screen choices');
  private readonly steps: Record<Stack, Step[]> = { done: [], undone: [] };
  private looking: Looking = { campaign: '' };
  /** Work that waits for storage, and all that was asked for after it. */
  private queue: Promise<unknown> | undefined;
  /** The campaign that a tab being followed has open. */
  private wanted: string | undefined;
  private saving: Promise<unknown> = Promise.resolve();

  constructor(shipped: Library) {
    this.state = createZustand(
      () => ({ shipped, prefs: new Map(), announcement: { text: '' } }) as Partial<State> as State,
    );
    this.drawer = createDrawer(shipped);
    this.keeper = new Keeper(
      (error) => this.warn(error),
      (records) => void this.repair(setAside(records), makeReady),
    );
  }

  async open(): Promise<this> {
    await this.inTurn(async () => {
      const prefs = this.keeper.database.use(
        (db) => db.getAll('prefs') as Promise<{ id: string; value: unknown }[]>,
      );
      await Promise.all([prefs, this.keeper.start()]).then(
        ([all]) => this.state.setState({ prefs: new Map(all.map(({ id, value }) => [id, value])) }),
        (error: unknown) => this.warn(error),
      );
      this.looking.campaign = String(this.state.getState().prefs.get('campaign'));
      await this.run(this.turnOf(makeReady));
    });
    await this.save();
    if (this.channel) this.channel.onmessage = () => void this.save(true);
    return this;
  }

  /** Looks for damage that opening the page would not meet. That holds up saves, so a long log has it once a week. */
  async inspect(): Promise<void> {
    if (Date.now() < Number(this.state.getState().prefs.get('inspectAfter'))) return;
    const entries = await this.keeper.findStrays().catch(() => 0);
    if (entries > LONG_LOG) this.setPref('inspectAfter', Date.now() + WEEK);
    await this.save();
  }

  close(): void {
    this.channel?.close();
    this.choices?.close();
    this.keeper.database.close();
  }

  /** The one door for all that the referee does. Resolves once it is stored, or storage has refused it. */
  play(move: Move, given?: Record<string, number>): Promise<void> {
    return this.take({ ...this.turnOf(move), given }, 'done');
  }

  undo(): Promise<void> {
    return this.takeBack('done', 'undone', undoNewest());
  }

  redo(): Promise<void> {
    return this.takeBack('undone', 'done', redoLastUndone);
  }

  /** Runs a move's work on a desk that is thrown away, to see what it would do. */
  tryOut<Result>(work: (desk: Desk) => Result): Promise<Result> {
    return this.inTurn(() => this.keeper.loading(() => work(this.deskFor(this.turnOf(work)))));
  }

  /** Reads more of the books into memory, and draws again. */
  load(need: Need): Promise<void> {
    return this.inTurn(() => this.keeper.load(need).then(() => this.draw())).catch((error: unknown) =>
      this.refuse(error),
    );
  }

  /** Shows a session in this tab. Play stays where it is. */
  read(session: string): Promise<void> {
    this.looking.session = session;
    return this.inTurn(() => this.draw({ selected: undefined })).catch((error: unknown) =>
      this.refuse(error),
    );
  }

  setPref(id: string, value: unknown): void {
    this.state.setState(({ prefs }) => ({ prefs: new Map(prefs).set(id, value) }));
    this.choices?.postMessage({ id, value });
    // A choice that storage refuses is only forgotten, and the next save will warn of the cause.
    this.keeper.database.use((db) => db.put('prefs', { id, value })).catch(() => undefined);
  }

  /** Takes some of the other tabs' choices as its own, as they are made. The campaign that is open is one. */
  follow(isFollowed: (id: string) => boolean): void {
    this.choices?.addEventListener(
      'message',
      ({ data: { id, value } }: MessageEvent<{ id: string; value: unknown }>) => {
        if (!isFollowed(id)) return;
        this.state.setState(({ prefs }) => ({ prefs: new Map(prefs).set(id, value) }));
        if (id !== 'campaign') return;
        // A new campaign may not be stored yet, and is then drawn when its tab says that it is.
        this.wanted = String(value);
        void this.save(true).then(() => this.inTurn(() => this.draw()));
      },
    );
  }

  async backUp(saveFile: SaveFile, mostBytes?: number): Promise<BackupReport> {
    const { writeBackup } = await import('./backing-up');
    await this.save();
    return this.inTurn(() => writeBackup(this.keeper, saveFile, mostBytes));
  }

  /** Runs moves that the referee did not ask for, and so cannot undo. */
  private async repair(...moves: Move[]): Promise<void> {
    for (const move of moves)
      await this.inTurn(() => this.run(this.turnOf(move))).catch((error: unknown) => this.refuse(error));
    await this.save();
  }

  private turnOf(move: Move): Turn {
    return { move, campaign: this.looking.campaign, seed: uuid(), label: '', changes: [] };
  }

  private deskFor({ campaign, seed, given }: Turn): Desk {
    const books = this.keeper.memory;
    return new Desk({
      books,
      library: this.drawer.tables(books).library,
      campaign,
      shown: this.state.getState().selected?.entry,
      now: Date.now(),
      seed,
      given,
    });
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue ? this.queue.then(work) : work();
    const queue = (this.queue = result
      .catch(() => undefined)
      .finally(() => {
        if (this.queue === queue) this.queue = undefined;
      }));
    return result;
  }

  private takeBack(from: Stack, to: Stack, fallback: Move): Promise<void> {
    let move: Move | undefined;
    // Which step is last is known only when its turn comes.
    const chosen: Move = (desk) => {
      const step = move ? undefined : this.steps[from].pop();
      (move ??= step ? revert(step, from === 'done' ? 'Undid' : 'Redid') : fallback)(desk);
    };
    return this.take(this.turnOf(chosen), to, true);
  }

  private async take(turn: Turn, stack: Stack, keepsRedo = false): Promise<void> {
    // Nothing is taken here that could never be saved, when a reload is all that it needs.
    if (this.keeper.database.lost?.reason === 'replaced')
      return this.refuse('Reload this tab first: another has taken a newer version.');
    const file = ({ isFinal, opens }: Outcome): void => {
      if (isFinal || opens) Object.assign(this.steps, { done: [], undone: [] });
      else if (turn.changes.length > 0) {
        this.steps[stack] = [...this.steps[stack].slice(1 - UNDO_DEPTH), turn];
        if (!keepsRedo) this.steps.undone = [];
      }
    };
    // With nothing to wait for, all of this is done before the click returns.
    await this.inTurn(() => this.run(turn, file)).catch((error: unknown) => this.refuse(error));
    await this.save();
  }

  private attempt(turn: Turn): Outcome {
    const desk = this.deskFor(turn);
    turn.move(desk);
    const { changes, outcome } = desk;
    this.keeper.memory.ensure(changes);
    this.keeper.memory.apply(changes);
    Object.assign(turn, { changes, label: outcome.label ?? 'the last change' });
    if (changes.length > 0) this.keeper.pending.push(turn);
    return outcome;
  }

  private async run(turn: Turn, file?: (outcome: Outcome) => void): Promise<void> {
    let outcome: Outcome;
    try {
      outcome = this.attempt(turn);
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      outcome = await this.keeper.loading(() => this.attempt(turn));
    }
    file?.(outcome);
    const { opens, shown, notice, label, stage } = outcome;
    if (stage !== undefined && stage !== this.state.getState().prefs.get('stage'))
      this.setPref('stage', stage);
    if (opens) this.setPref('campaign', (this.looking.campaign = opens));
    // New entries go to the session in play, so that is the one to show.
    const isPlay = turn.changes.some(
      ({ store, before }) => store === 'campaigns' || (store === 'entries' && !before),
    );
    if (isPlay) this.looking.session = undefined;
    const isElsewhere = opens || turn.changes.some(({ store, before }) => store === 'sessions' && !before);
    const told = file && { notice, announcement: { text: notice ? '' : (label ?? '') } };
    await this.draw({ ...told, ...((shown || isElsewhere) && { selected: shown }) });
  }

  private draw(more: Partial<State> = {}): Promise<void> {
    const { done, undone } = this.steps;
    return this.keeper.loading(() => {
      const drawn = this.drawer.all(this.keeper.memory, {
        ...this.looking,
        campaign: this.wanted ?? this.looking.campaign,
        undo: done.at(-1)?.label,
        redo: undone.at(-1)?.label,
      });
      this.looking.campaign = drawn.campaign.id;
      this.state.setState({ ...drawn, ...more });
    });
  }

  /** Saves what is pending, catching up first whenever another tab got there before. */
  private save(isBehind = false): Promise<void> {
    const saved = this.saving.then(async () => {
      await this.queue;
      const hasWork = this.keeper.pending.length > 0;
      if (isBehind) await this.inTurn(() => this.catchUp());
      if (hasWork) await this.savePending();
      await this.keeper.keepCheckpoint(this.looking.campaign);
    });
    return (this.saving = saved.catch((error: unknown) => this.warn(error)));
  }

  private async savePending(): Promise<void> {
    while (!(await this.keeper.save())) await this.inTurn(() => this.catchUp());
    if (this.state.getState().storageWarning) this.state.setState({ storageWarning: undefined });
    this.channel?.postMessage('saved');
  }

  private async catchUp(): Promise<void> {
    const turns = await this.keeper.catchUp();
    if (!turns) return;
    if (turns === 'erased') {
      this.keeper.pending = [{ ...this.turnOf(makeReady), changes: this.keeper.everything() }];
      return this.state.setState({ notice: { text: ERASED } });
    }
    for (const turn of turns) {
      turn.changes = [];
      await this.keeper.loading(() => this.attempt(turn)).catch((error: unknown) => this.refuse(error));
    }
    await this.draw();
  }

  private refuse(error: unknown): void {
    this.state.setState({ notice: { text: messageOf(error) } });
  }

  private warn(error: unknown): void {
    // Back up is now the only way to keep the log, and the server may be gone by the time it is pressed.
    import('./backing-up').catch(() => undefined);
    this.state.setState({ storageWarning: warningOf(error, this.keeper.pending.length > 0) });
  }
}
