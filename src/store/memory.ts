import {
  horizonOf,
  isLazy,
  NotLoaded,
  projectionOf,
  STORES,
  withEntries,
  type Campaign,
  type Change,
  type Checkpoint,
  type EagerStore,
  type Entry,
  type Game,
  type LazyStore,
  type MissingRecords,
  type RecordReader,
  type Records,
  type StoreName,
  type WorldProjection,
} from '../game/core';
import { EntryGroup } from './entry-group';

type AnyRecord = Records[StoreName];

/** Caches the records that have been read or written. A list stays the same array until it changes. */
export class Memory implements RecordReader {
  /** An id that maps to undefined is known not to exist in storage. */
  private readonly records = new Map(
    STORES.map((store) => [store, new Map<string, AnyRecord | undefined>()]),
  );
  private readonly lists = new Map<StoreName, AnyRecord[]>();
  /** Holds all the ids of a store that is read on demand, once something has asked for them. */
  private readonly ids = new Map<StoreName, Set<string>>();
  private readonly groups = new Map<string, EntryGroup>();
  private readonly projections = new Map<string, WorldProjection>();

  /** Holds the world of each campaign whose older entries were erased, as it stood after them. */
  readonly rescued = new Map<string, Checkpoint>();
  readonly game: Game;

  constructor(game: Game) {
    this.game = game;
  }

  private of(store: StoreName): Map<string, AnyRecord | undefined> {
    return this.records.get(store) as Map<string, AnyRecord | undefined>;
  }

  group(kind: 'session' | 'campaign', id: string): EntryGroup {
    const key = `${kind} ${id}`;
    return (this.groups.get(key) ?? this.groups.set(key, new EntryGroup()).get(key)) as EntryGroup;
  }

  has(store: StoreName, id: string): boolean {
    return this.of(store).has(id);
  }

  /** Returns a record if it is in memory. Unlike `get`, it never throws `NotLoaded`. */
  peek<Name extends StoreName>(store: Name, id: string): Records[Name] | undefined {
    return this.of(store).get(id) as Records[Name] | undefined;
  }

  get<Name extends StoreName>(store: Name, id: string): Records[Name] | undefined {
    if (isLazy(store)) this.expect(store, [id]);
    return this.peek(store, id);
  }

  expect(store: LazyStore, all: string[]): void {
    const stored = this.ids.get(store);
    const ids = all.filter((id) => !this.has(store, id) && (stored?.has(id) ?? true));
    if (ids.length > 0) throw new NotLoaded({ store, ids });
  }

  idsOf(store: LazyStore): ReadonlySet<string> {
    const ids = this.ids.get(store);
    if (!ids) throw new NotLoaded({ idsOf: store });
    return ids;
  }

  /** Tests whether storage is known to have no entry that memory lacks, as when this page has stored them all. */
  hasEveryEntry(): boolean {
    const stored = this.ids.get('entries');
    return stored !== undefined && [...stored].every((id) => this.has('entries', id));
  }

  /** Takes the ids that storage has, and corrects them by what memory knows. */
  admitIds(store: LazyStore, stored: string[]): void {
    const known = this.loadedRecords(store).map(({ id }) => id);
    this.ids.set(store, new Set([...stored.filter((id) => !this.has(store, id)), ...known]));
  }

  /** Records that storage has nothing more of what `need` asks for than memory does. */
  admitNothing(need: MissingRecords): void {
    if ('ids' in need) for (const id of need.ids) this.admit(need.store, id, undefined);
    else if ('idsOf' in need) this.admitIds(need.idsOf, []);
    else if ('session' in need) this.markWhole('session', need.session);
    else this.markWhole('campaign', 'history' in need ? need.history : need.projection);
  }

  list<Name extends EagerStore>(store: Name): readonly Records[Name][] {
    return this.loadedRecords(store);
  }

  loadedRecords<Name extends StoreName>(store: Name): readonly Records[Name][] {
    if (!this.lists.has(store))
      this.lists.set(
        store,
        [...this.of(store).values()].filter((record) => record !== undefined),
      );
    return this.lists.get(store) as Records[Name][];
  }

  session(id: string): readonly Entry[] {
    const group = this.group('session', id);
    if (!group.isWhole && !this.hasHistory(this.peek('sessions', id)?.campaign ?? ''))
      throw new NotLoaded({ session: id });
    return group.list();
  }

  hasHistory(campaign: string): boolean {
    return this.group('campaign', campaign).isWhole;
  }

  history(campaign: string): readonly Entry[] {
    if (!this.hasHistory(campaign)) throw new NotLoaded({ history: campaign });
    return this.group('campaign', campaign).list();
  }

  projection(campaign: string): WorldProjection {
    const projection =
      this.projections.get(campaign) ?? (this.hasHistory(campaign) && this.beginProjection(campaign));
    if (!projection) throw new NotLoaded({ projection: campaign });
    return projection;
  }

  peekProjection(campaign: string): WorldProjection | undefined {
    return this.projections.get(campaign);
  }

  dropProjections(): void {
    this.projections.clear();
  }

  /**
   * Builds a campaign's world projection. All its entries since the checkpoint must be in memory, or its
   * whole history if there is no checkpoint.
   */
  beginProjection(campaign: string, checkpoint?: Checkpoint): WorldProjection {
    const record = this.peek('campaigns', campaign);
    const rescued = record?.lostBefore === undefined ? undefined : this.rescued.get(campaign);
    const from = checkpoint ?? rescued ?? { horizon: 0, base: this.game.newWorld(record) };
    const since = this.group('campaign', campaign)
      .list()
      .filter(({ created }) => created >= from.horizon);
    const projection = projectionOf(this.game, from, since, horizonOf(this, campaign));
    this.projections.set(campaign, projection);
    return projection;
  }

  /** Throws `NotLoaded` unless the world can be worked out after these changes without reading more. */
  requireHistoryFor(changes: Change[]): void {
    for (const { store, before, after } of changes) {
      const entry = store === 'entries' ? ((after ?? before) as Entry | undefined) : undefined;
      if (entry && this.isBeforeHorizon(entry)) this.history(entry.campaign);
    }
  }

  private isBeforeHorizon({ campaign, created }: Entry): boolean {
    return created < (this.projections.get(campaign)?.horizon ?? 0);
  }

  private set(store: StoreName, id: string, record: AnyRecord | undefined): void {
    if (store === 'entries') {
      for (const [entry, kept] of [[this.peek(store, id)], [record, record]] as (Entry | undefined)[][]) {
        if (!entry) continue;
        this.group('session', entry.session).set(id, kept);
        this.group('campaign', entry.campaign).set(id, kept);
      }
    }
    this.of(store).set(id, record);
    if (record) this.ids.get(store)?.add(id);
    else this.ids.get(store)?.delete(id);
    this.lists.delete(store);
  }

  /** Adds a record read from storage, unless memory has that id, since its copy is at least as new. */
  admit(store: StoreName, id: string, record: AnyRecord | undefined): void {
    if (!this.has(store, id)) this.set(store, id, record);
  }

  markWhole(kind: 'session' | 'campaign', id: string): void {
    this.group(kind, id).readSince = -Infinity;
  }

  /** Drops dice or a picture that storage has. They are read from there again when they are needed. */
  release(store: 'rolls' | 'pictures', id: string): void {
    this.of(store).delete(id);
    this.lists.delete(store);
  }

  /** Drops dice or a picture, and also the knowledge of whether storage has them. */
  forget(store: 'rolls' | 'pictures', id: string): void {
    this.release(store, id);
    this.ids.delete(store);
  }

  apply(changes: Change[]): void {
    const touched = new Map<string, Set<string>>();
    for (const { store, id, after } of changes) {
      const versions = store === 'entries' ? ([this.peek(store, id), after] as (Entry | undefined)[]) : [];
      for (const entry of versions) {
        if (!entry) continue;
        if (this.isBeforeHorizon(entry)) this.projections.delete(entry.campaign);
        touched.set(entry.campaign, (touched.get(entry.campaign) ?? new Set<string>()).add(id));
      }
      // A world that was worked out across erased entries is no longer right once they are back.
      const isRefilled =
        store === 'campaigns' &&
        this.peek(store, id)?.lostBefore !== (after as Campaign | undefined)?.lostBefore;
      if (store === 'campaigns' && (!after || isRefilled)) this.projections.delete(id);
      this.set(store, id, after);
    }
    for (const [campaign, ids] of touched) {
      const projection = this.projections.get(campaign);
      const entries = [...ids].flatMap((id) => this.peek('entries', id) ?? []);
      if (projection) this.projections.set(campaign, withEntries(this.game, projection, ids, entries));
    }
  }
}
