import type { Library } from '../../engine/library';
import { plain } from '../../engine/roll';
import type { CampaignEntity } from './campaign-entities';
import { nameOf, plainDisplay } from './display';
import type { World } from './extensions';
import { factsIn, type Fact } from './facts';
import type { Game } from './game';
import { idFrom } from './ids';
import type { MoveInput } from './move-input';
import type { MoveOutcome } from './move-outcome';
import type { Change, Records, StoreName } from './record-kinds';
import type { RecordReader } from './record-reader';
import { replay } from './replay';
import { isBeingRun } from './rolled-entities';
import { byAge, type Campaign, type Entry, type EntryId } from './schemas';
import type { ResultSelection } from './selection';
import type { Settings, View } from './view';
import { joined } from './words';

/** A move is one action by the referee. It is pure, and may be run more than once before it is saved. */
export type Move = (context: MoveContext) => void;

export interface Notice {
  text: string;
  offers?: { label: string; move: Move }[];
}

export type NewEntry = Pick<Entry, 'move' | 'display'> & Partial<Entry>;

/** A move reads and writes through this. Each write keeps the previous value, so it can be undone. */
export class MoveContext implements View {
  readonly outcome: MoveOutcome = {};
  /** While `afterTimePasses` runs, this is the entry that passed the time. `log` links new entries to it. */
  cause: Entry | undefined;
  readonly input: MoveInput;
  readonly game: Game;
  readonly records: RecordReader;
  readonly library: Library;
  private readonly written = new Map<string, Change>();
  private readonly newIds = new Set<string>();
  private readonly appliedEntries = new Set<EntryId>();

  private lastTimestamp = 0;
  private sideEffect = '';
  private updatedWorld: World | undefined;
  private updatedEntities: readonly CampaignEntity[] | undefined;

  constructor(input: MoveInput) {
    this.input = input;
    this.game = input.game;
    this.records = input.records;
    this.library = input.library;
  }

  get changes(): Change[] {
    return [...this.written.values()];
  }

  get campaign(): Campaign {
    const campaign = this.get('campaigns', this.input.campaign);
    if (!campaign) throw new Error('This campaign has been deleted.');
    return campaign;
  }

  /** Returns the world as the move found it, plus any entries that were passed to `applyEntry`. */
  get world(): World {
    return this.updatedWorld ?? this.records.projection(this.campaign.id).world;
  }

  /** Applies an entry to `world`, so that the next step of the same move starts where that entry ended. */
  applyEntry(entry: Entry): void {
    if (this.appliedEntries.has(entry.id)) return;
    this.appliedEntries.add(entry.id);
    this.updatedWorld = replay(this.game, this.world, [entry]);
  }

  /** Brings `world` up to date with every entry that the move has written so far, including changed ones. */
  applyAllEntries(): void {
    const { game, records, campaign } = this;
    const written = this.changes.flatMap(({ store, after }) => (store === 'entries' ? [after as Entry] : []));
    const { horizon, base, recent } = records.projection(campaign.id);
    const isRecent = written.every(({ created }) => created >= horizon);
    const stored = isRecent ? recent : records.history(campaign.id);
    const entries = new Map([...stored, ...written].map((entry) => [entry.id, entry]));
    for (const { id } of written) this.appliedEntries.add(id);
    this.updatedWorld = replay(
      game,
      isRecent ? base : game.newWorld(campaign),
      [...entries.values()].sort(byAge),
    );
  }

  /** Returns the campaign entities as they were when the move began, or when `applyEntities` was last called. */
  get entities(): readonly CampaignEntity[] {
    return this.updatedEntities ?? this.records.list('things');
  }

  /** Brings `entities` up to date with what the move has written so far. */
  applyEntities(): void {
    const written = this.changes.filter(({ store }) => store === 'things');
    const ids = new Set([...this.entities, ...written].map(({ id }) => id));
    this.updatedEntities = [...ids].flatMap((id) => this.entity(id) ?? []);
  }

  readonly entity = (id: string): CampaignEntity | undefined => this.get('things', id);

  readonly creatureNote = (id: string): Records['creatures'] | undefined => {
    const note = this.get('creatures', id);
    return note?.deleted ? undefined : note;
  };

  get settings(): Settings {
    return this.game.settingsOf(this);
  }

  newId(): string {
    const { seed } = this.input;
    const id = this.newIds.size === 0 ? seed : idFrom(seed, this.newIds.size);
    this.newIds.add(id);
    return id;
  }

  /** Derives the entry id of a one-time event, so that two machines that both log it make one entry. */
  onceId(...what: string[]): string {
    for (let tries = 0; ; tries++) {
      const id = idFrom(...what, tries);
      if (this.get('entries', id)) continue;
      this.newIds.add(id);
      return id;
    }
  }

  /** Returns a timestamp later than every entry's, even if the computer's clock has been set back. */
  nextTimestamp(): number {
    const { recent, horizon } = this.records.projection(this.campaign.id);
    const last = Math.max(recent.at(-1)?.created ?? horizon, this.lastTimestamp);
    return (this.lastTimestamp = Math.max(this.input.now, Math.floor(last) + 1));
  }

  get<Name extends StoreName>(store: Name, id: Records[Name]['id']): Records[Name] | undefined {
    const change = this.written.get(`${store} ${id}`);
    if (change) return change.after as Records[Name] | undefined;
    return this.newIds.has(id) ? undefined : this.records.get(store, id);
  }

  entry(id: EntryId): Entry {
    const entry = this.get('entries', id);
    if (!entry || entry.deleted) throw new Error('That entry has been deleted.');
    return entry;
  }

  /** Writes a new version of a record. */
  put<Name extends StoreName>(store: Name, value: Records[Name]): void {
    const before = this.get(store, value.id);
    if (store === 'entries') this.refuseIfBeforeGap(value as Entry);
    this.write(
      store,
      value.id,
      before,
      plain(this.game.recordKinds[store].stamped(before, value, this.input.now)),
    );
  }

  /** The world cannot be replayed across erased entries, so a change before them would have no effect. */
  private refuseIfBeforeGap({ campaign, created }: Entry): void {
    if (created < (this.get('campaigns', campaign)?.lostBefore ?? -Infinity))
      throw new Error(
        'That cannot be changed until a backup has brought back the entries that the browser erased.',
      );
  }

  /** Writes a record exactly as it is, or with no `after` erases it. This is for merges and repairs. */
  write<Name extends StoreName>(
    store: Name,
    id: string,
    before?: Records[Name],
    after?: Records[Name],
  ): void {
    const key = `${store} ${id}`;
    const earlier = this.written.get(key);
    this.written.set(key, { store, id, before: earlier ? earlier.before : before, after });
  }

  /**
   * Calls each feature's `beforeTimePasses` if this entry moves the clock, unless it is a step of a fight.
   */
  prepareForTime({ partOf, facts = [] }: Partial<Entry>): void {
    const [clock] = partOf ? [] : factsIn({ facts }, 'clock');
    if (clock) for (const { beforeTimePasses } of this.game.features) beforeTimePasses?.(this, clock);
  }

  /** Adds an entry to the log. By default it gets the current time and the current session. */
  log(fields: NewEntry): Entry {
    const { id: campaign, session } = this.campaign;
    this.setUndoLabel(nameOf(fields.display));
    this.prepareForTime(fields);
    const entry: Entry = {
      campaign,
      session: this.cause?.session ?? session,
      created: this.nextTimestamp(),
      stamp: 0,
      facts: [],
      holds: [],
      broughtBy: this.cause?.id,
      ...fields,
      id: fields.id ?? this.newId(),
      time: fields.time ?? this.world.clock.time,
    };
    this.put('entries', entry);
    const cause = entry.broughtBy && this.get('entries', entry.broughtBy);
    if (cause)
      this.write('entries', cause.id, cause, { ...cause, brought: [...(cause.brought ?? []), entry.id] });
    return entry;
  }

  /** Logs facts that have no row in the log. Undo names them by `words`. */
  logHidden(move: string, place: string, words: string, ...facts: Fact[]): Entry {
    return this.log({ move, hidden: true, display: plainDisplay(place, words), facts });
  }

  setUndoLabel(label: string): void {
    this.outcome.label ??= label;
  }

  /** Puts an entry in the result area, with the line at `path` in view. */
  show(id: EntryId, path?: string): void {
    this.select({ kind: 'entry', id, path });
  }

  select(selected: ResultSelection): void {
    this.outcome.selected = selected;
  }

  /**
   * Shows a new or changed entry in the result area. A side entry, such as dice or a note, is shown only if
   * that would not replace a fight, an encounter or a room that the referee is running.
   */
  present({ id, hidden, aside }: Entry): void {
    const { shown } = this.input;
    if (hidden || id === shown) return;
    if (!aside) return this.show(id);
    const chosen = shown ? this.get('entries', shown) : undefined;
    if (chosen && !this.game.running(this.world) && !isBeingRun(this.game, chosen)) this.show(id);
  }

  tell(text: string, ...offers: NonNullable<Notice['offers']>): void {
    this.outcome.notice = { text: joined([this.sideEffect, text], ' '), offers };
  }

  /** Adds to whatever the move has told the referee so far. */
  alsoTell(text: string, ...offers: NonNullable<Notice['offers']>): void {
    const told = this.outcome.notice;
    this.outcome.notice = {
      text: joined([told?.text, text], ' '),
      offers: [...(told?.offers ?? []), ...offers],
    };
  }

  /** Tells the referee of something that the move did besides its own job. A later `tell` adds to it. */
  tellSideEffect(text: string): void {
    this.sideEffect = text;
    this.tell('');
  }
}
