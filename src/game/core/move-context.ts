import type { Library } from '../../engine/library';
import { plain } from '../../engine/roll';
import type { CampaignEntity } from './campaign-entities';
import { nameOf, plainDisplay, type Panel } from './display';
import type { World } from './extensions';
import type { Fact } from './facts';
import type { Game } from './game';
import { idFrom } from './ids';
import type { Change, Records, StoreName } from './record-kinds';
import type { RecordReader } from './record-reader';
import { replay } from './replay';
import { isBeingRun } from './rolled-entities';
import type { Campaign, CampaignId, Entry, EntryId } from './schemas';
import type { ResultSelection } from './selection';
import type { Settings, View } from './view';

/** Something that the referee does. It is pure, and may be run more than once before it is saved. */
export type Move = (context: MoveContext) => void;

export interface Notice {
  text: string;
  offers?: { label: string; move: Move }[];
}

/** All that a move gets from outside. */
export interface MoveInput {
  game: Game;
  records: RecordReader;
  library: Library;
  campaign: CampaignId;
  /** The entry that has been chosen for the result area. */
  shown?: EntryId;
  /** Real time, in milliseconds. */
  now: number;
  /** Its ids and its dice follow from this. */
  seed: string;
  /** Totals of real dice, by path. */
  given?: Record<string, number>;
}

/** What a move asks of the screen. */
export interface Outcome {
  /** What Undo calls it. */
  label?: string;
  /** It cannot be undone, and neither can what came before it. */
  isFinal?: boolean;
  selected?: ResultSelection;
  /** The panel whose place takes the stage; empty to give the result its room. */
  stage?: Panel | '';
  notice?: Notice;
  /** The campaign to open. */
  opens?: CampaignId;
}

export type NewEntry = Pick<Entry, 'move' | 'display'> & Partial<Entry>;

/** Where a move is made. It keeps what is written beside what was there, so that any move can be undone. */
export class MoveContext implements View {
  readonly outcome: Outcome = {};
  readonly input: MoveInput;
  readonly game: Game;
  readonly records: RecordReader;
  readonly library: Library;
  private readonly written = new Map<string, Change>();
  private readonly fresh = new Set<string>();
  private latest = 0;
  private since: World | undefined;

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

  /** As it was when the move began, but for the entries that it has gone on from. */
  get world(): World {
    return this.since ?? this.records.projection(this.campaign.id).world;
  }

  /** For a move of several steps, each of which starts where the last one ended. */
  goOnFrom(entry: Entry): void {
    this.since = replay(this.game, this.world, [entry]);
  }

  /** The entities as they were when the move began. */
  get entities(): readonly CampaignEntity[] {
    return this.records.list('things');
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
    const id = this.fresh.size === 0 ? seed : idFrom(seed, this.fresh.size);
    this.fresh.add(id);
    return id;
  }

  /** The id of an entry for what can happen only once. Two machines that both do it make one entry. */
  onceId(...what: string[]): string {
    for (let tries = 0; ; tries++) {
      const id = idFrom(...what, tries);
      if (this.get('entries', id)) continue;
      this.fresh.add(id);
      return id;
    }
  }

  /** Later than all that the campaign holds, even if the computer's clock has been put back. */
  moment(): number {
    const { recent, horizon } = this.records.projection(this.campaign.id);
    const last = Math.max(recent.at(-1)?.created ?? horizon, this.latest);
    return (this.latest = Math.max(this.input.now, Math.floor(last) + 1));
  }

  get<Name extends StoreName>(store: Name, id: Records[Name]['id']): Records[Name] | undefined {
    const change = this.written.get(`${store} ${id}`);
    if (change) return change.after as Records[Name] | undefined;
    return this.fresh.has(id) ? undefined : this.records.get(store, id);
  }

  entry(id: EntryId): Entry {
    const entry = this.get('entries', id);
    if (!entry || entry.deleted) throw new Error('That entry has been deleted.');
    return entry;
  }

  /** Writes a new version of a record. */
  put<Name extends StoreName>(store: Name, value: Records[Name]): void {
    const before = this.get(store, value.id);
    this.write(
      store,
      value.id,
      before,
      plain(this.game.recordKinds[store].stamped(before, value, this.input.now)),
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

  /** Logs something done, now and in the session in play unless it says otherwise. */
  log(fields: NewEntry): Entry {
    const { id: campaign, session } = this.campaign;
    const entry: Entry = {
      campaign,
      session,
      created: this.moment(),
      stamp: 0,
      facts: [],
      holds: [],
      ...fields,
      id: fields.id ?? this.newId(),
      time: fields.time ?? this.world.clock.time,
    };
    this.put('entries', entry);
    this.did(nameOf(entry.display));
    return entry;
  }

  /** Logs facts that have no row in the log. Undo names them by `words`. */
  record(move: string, place: string, words: string, ...facts: Fact[]): Entry {
    return this.log({ move, hidden: true, display: plainDisplay(place, words), facts });
  }

  did(label: string): void {
    this.outcome.label ??= label;
  }

  /** Puts an entry in the result area, with the line at `path` in view. */
  show(id: EntryId, path?: string): void {
    this.select({ kind: 'entry', id, path });
  }

  select(selected: ResultSelection): void {
    this.outcome.selected = selected;
  }

  /** Shows an entry that has just been logged or changed, unless that would replace what is being run. */
  present({ id, hidden, aside }: Entry): void {
    const { shown } = this.input;
    if (hidden || id === shown) return;
    if (!aside) return this.show(id);
    const chosen = shown ? this.get('entries', shown) : undefined;
    if (chosen && !this.game.running(this.world) && !isBeingRun(this.game, chosen)) this.show(id);
  }

  tell(text: string, ...offers: NonNullable<Notice['offers']>): void {
    this.outcome.notice = { text, offers };
  }
}
