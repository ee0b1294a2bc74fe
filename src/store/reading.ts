import type { IDBPDatabase } from 'idb';
import {
  EAGER_STORES,
  faultIn,
  type Checkpoint,
  type Entry,
  type MissingRecords,
  type Records,
  type StoreName,
  type Unreadable,
} from '../game/core';
import type { Memory } from './memory';
import { rescuedId } from './rescue';
import { beginReading, unwatched } from './transactions';
import { META, type Meta } from './writing';

export const BATCH = 500;

/** A search reads this many entries at a time, which is too few for a click to wait on. */
const OLDER_BATCH = 50;

type Stored = { id: string };

/** Yields an object store's records in batches. The next batch is read while the last is being used. */
export async function* batchesOf(db: IDBPDatabase, store: string): AsyncGenerator<Stored[]> {
  const after = (id?: string): Promise<Stored[]> =>
    db.getAll(store, id === undefined ? null : IDBKeyRange.lowerBound(id, true), BATCH);
  for (let next: Promise<Stored[]> | undefined = after(); next;) {
    const batch: Stored[] = await next;
    next = batch.length === BATCH ? unwatched(after(batch.at(-1)?.id)) : undefined;
    yield batch;
  }
}

export function readByIds(db: IDBPDatabase, store: string, ids: string[]): Promise<(Stored | undefined)[]> {
  const records = beginReading(db, [store]).objectStore(store);
  return Promise.all(ids.map((id) => records.get(id) as Promise<Stored | undefined>));
}

/** Reads stored records into memory. Those that fail validation are collected in `unreadable`. */
export class StorageReader {
  readonly unreadable: Unreadable[] = [];
  private readonly db: IDBPDatabase;
  private readonly memory: Memory;

  constructor(db: IDBPDatabase, memory: Memory) {
    this.db = db;
    this.memory = memory;
  }

  checked(store: StoreName, value: Stored | undefined): Records[StoreName] | undefined {
    const reason = value && faultIn(this.memory.game.recordKinds[store].schema, value);
    if (value && reason) this.unreadable.push({ store, id: value.id, reason, value });
    return reason ? undefined : (value as Records[StoreName] | undefined);
  }

  private admit(store: StoreName, id: string, value: Stored | undefined): void {
    if (!this.memory.has(store, id)) this.memory.admit(store, id, this.checked(store, value));
  }

  /** Reads every store but entries, rolls and pictures, and returns the write counter as it stood then. */
  async start(): Promise<number> {
    const tx = beginReading(this.db, [...EAGER_STORES, 'meta']);
    const meta = unwatched(tx.objectStore('meta').get(META) as Promise<Meta | undefined>);
    const lists = await Promise.all(
      EAGER_STORES.map((store) => tx.objectStore(store).getAll() as Promise<Stored[]>),
    );
    EAGER_STORES.forEach((store, index) =>
      lists[index]?.forEach((value) => this.admit(store, value.id, value)),
    );
    const count = (await meta)?.count ?? 0;
    for (const { id, lostBefore } of this.memory.list('campaigns')) {
      const world = lostBefore === undefined ? undefined : await this.checkpoint(rescuedId(id));
      if (world) this.memory.rescued.set(id, world);
    }
    return count;
  }

  private async checkpoint(id: string): Promise<Checkpoint | undefined> {
    const stored = (await this.db.get('checkpoints', id)) as (Checkpoint & { version?: string }) | undefined;
    return stored?.version === this.memory.game.worldVersion ? stored : undefined;
  }

  private async byIds(store: StoreName, all: string[]): Promise<void> {
    const ids = all.filter((id) => !this.memory.has(store, id));
    (await readByIds(this.db, store, ids)).forEach((value, index) =>
      this.admit(store, ids[index] ?? '', value),
    );
  }

  private async between(campaign: string, from: number, to: number): Promise<void> {
    if (this.memory.hasEveryEntry()) return;
    // Entries can share a timestamp, so each batch starts at the previous one's last timestamp. The batch
    // size doubles when a whole batch has the same timestamp.
    const read = (since: number, count: number): Promise<Entry[]> =>
      this.db.getAllFromIndex('entries', 'age', IDBKeyRange.bound([campaign, since], [campaign, to]), count);
    let count = BATCH * 2;
    for (let next: Promise<Entry[]> | undefined = read(from, count); next;) {
      const batch: Entry[] = await next;
      const [first, last] = [batch[0], batch.at(-1)];
      const isFull = batch.length === count;
      if (first?.created === last?.created) count *= 2;
      next = isFull && last ? read(last.created, count) : undefined;
      for (const entry of batch) this.admit('entries', entry.id, entry);
    }
  }

  private noteReadSince(campaign: string, time: number): void {
    const group = this.memory.group('campaign', campaign);
    group.readSince = Math.min(group.readSince, time);
  }

  /** Reads the newest few of a campaign's entries that are older than those which have been read. */
  async older(campaign: string): Promise<void> {
    const { readSince } = this.memory.group('campaign', campaign);
    const unreadSince = (time: number): IDBKeyRange =>
      IDBKeyRange.bound([campaign, time], [campaign, readSince], false, true);
    if (readSince === -Infinity) return;
    const index = beginReading(this.db, ['entries']).objectStore('entries').index('age');
    const oldest = await (await index.openKeyCursor(unreadSince(-Infinity), 'prev'))?.advance(OLDER_BATCH);
    const [, since] = (oldest?.key ?? [campaign, -Infinity]) as [string, number];
    for (const entry of (await index.getAll(unreadSince(since))) as Entry[])
      this.admit('entries', entry.id, entry);
    this.noteReadSince(campaign, since);
  }

  /** Loads what a campaign's world projection needs. Returns the stored checkpoint if it could be used. */
  private async projection(campaign: string): Promise<Checkpoint | undefined> {
    const from = await this.checkpoint(campaign);
    await this.between(campaign, from?.horizon ?? 0, Infinity);
    this.noteReadSince(campaign, from?.horizon ?? -Infinity);
    this.memory.beginProjection(campaign, from);
    return from;
  }

  async load(need: MissingRecords): Promise<Checkpoint | undefined> {
    if ('projection' in need) return this.projection(need.projection);
    if ('ids' in need) await this.byIds(need.store, need.ids);
    else if ('idsOf' in need)
      this.memory.admitIds(need.idsOf, (await this.db.getAllKeys(need.idsOf)) as string[]);
    else if ('session' in need) {
      await this.byIds(
        'entries',
        (await this.db.getAllKeysFromIndex('entries', 'session', need.session)) as string[],
      );
      this.memory.markWhole('session', need.session);
    } else {
      await this.between(need.history, -Infinity, Infinity);
      this.memory.markWhole('campaign', need.history);
    }
    return undefined;
  }

  /**
   * Finds entries with no campaign or date, which the `age` index omits and so normal loading never checks.
   * Returns the total number of entries.
   */
  async findStrays(): Promise<number> {
    const entries = beginReading(this.db, ['entries']).objectStore('entries');
    const [all, indexed] = await Promise.all([entries.count(), entries.index('age').count()]);
    if (all === indexed) return all;
    for await (const batch of batchesOf(this.db, 'entries'))
      for (const value of batch) this.checked('entries', value);
    return all;
  }
}
