import type { IDBPDatabase } from 'idb';
import { EAGER_STORES, type StoreName } from '../game/core';
import { BACKUP_FOOT, backupHead } from './backup-file';
import type { Pending, Persistence } from './persistence';
import { BATCH, batchesOf, readByIds } from './reading';

/** Receives one finished file. `part` counts from 1, and is absent if the backup fits in one file. */
export type SaveFile = (
  file: Blob,
  name: { made: number; part?: number; isOld?: true },
) => Promise<void> | void;

export interface BackupReport {
  made: number;
  files: number;
  /** Describes what is missing from the backup because it could not be read from storage. */
  lacks?: string;
}

/** Limits a backup file's size, because restoring a file takes about four times its size in memory. */
const PART_BYTES = 100 * 1024 * 1024;

type Stored = { id: string };

/** Collects a file's lists, one record per line. Each batch becomes a blob at once, to free its text. */
class Lists {
  private readonly pieces = new Map<string, Blob[]>();
  size = 0;

  constructor(stores: readonly string[]) {
    for (const store of stores) this.pieces.set(store, []);
  }

  add(store: string, records: readonly unknown[]): void {
    const pieces = this.pieces.get(store);
    if (!pieces || records.length === 0) return;
    const blob = new Blob([
      pieces.length ? ',\n' : '\n',
      records.map((record) => JSON.stringify(record)).join(',\n'),
    ]);
    pieces.push(blob);
    this.size += blob.size;
  }

  async file(head: string): Promise<Blob> {
    const lists = [...this.pieces].flatMap(([store, pieces]) => [`,\n"${store}": [`, ...pieces, '\n]']);
    const file = new Blob([head, ...lists, BACKUP_FOOT], { type: 'application/json' });
    // A browser that has run out of room for blobs reports it only when one is read, so read the end now.
    await file.slice(-BACKUP_FOOT.length).text();
    return file;
  }
}

interface Source {
  format?: number;
  eager: Record<string, readonly unknown[]>;
  entries: AsyncIterable<readonly Stored[]> | Iterable<readonly Stored[]>;
  rolls: (ids: string[]) => Promise<unknown[]>;
  pictures?: AsyncIterable<unknown>;
}

/**
 * Writes the backup files and returns their count. Each has all the eager stores and some entries with their
 * dice, so it can be restored alone. Pictures go in the first file.
 */
async function writeParts(
  source: Source,
  made: number,
  saveFile: SaveFile,
  mostBytes: number,
): Promise<number> {
  const { format, eager, entries, rolls, pictures } = source;
  const begin = async (): Promise<Lists> => {
    const lists = new Lists([...Object.keys(eager), ...(pictures ? ['pictures'] : []), 'entries', 'rolls']);
    for (const [store, records] of Object.entries(eager)) lists.add(store, records);
    lists.add('rolls', await rolls(((eager.versions ?? []) as Stored[]).map(({ id }) => id)));
    return lists;
  };
  let [lists, files, isFull] = [await begin(), 0, false];
  for await (const picture of pictures ?? []) lists.add('pictures', [picture]);
  const finish = async (part?: number): Promise<void> =>
    saveFile(await lists.file(backupHead(made, format)), { made, part, ...(format && { isOld: true }) });
  for await (const batch of entries) {
    if (isFull && batch.length > 0) {
      await finish(++files);
      lists = await begin();
    }
    lists.add('entries', batch);
    lists.add('rolls', await rolls(batch.map(({ id }) => id)));
    isFull = lists.size > mostBytes;
  }
  await finish(files++ ? files : undefined);
  return files;
}

const found = (records: unknown[]): unknown[] => records.filter((record) => record !== undefined);

async function sourceAsItIs(db: IDBPDatabase): Promise<Source> {
  const eager: Source['eager'] = {};
  for (const store of db.objectStoreNames)
    if (!['entries', 'rolls', 'prefs', 'meta', 'checkpoints'].includes(store))
      eager[store] = await db.getAll(store);
  const rolls = async (ids: string[]): Promise<unknown[]> => found(await readByIds(db, 'rolls', ids));
  return { format: db.version, eager, entries: batchesOf(db, 'entries'), rolls };
}

/** Reads the stored records with any unsaved changes laid over them. With no `db`, it reads only memory. */
function currentSource({ memory, pending }: Persistence<Pending>, db?: IDBPDatabase): Source {
  const unsaved = (name: StoreName): Set<string> =>
    new Set(
      pending.flatMap(({ changes }) => changes.filter(({ store }) => store === name).map(({ id }) => id)),
    );
  const [newEntries, newRolls] = [unsaved('entries'), unsaved('rolls')];
  async function* entries(): AsyncGenerator<readonly Stored[]> {
    if (db)
      for await (const batch of batchesOf(db, 'entries')) yield batch.filter(({ id }) => !newEntries.has(id));
    const own = memory.loadedRecords('entries').filter(({ id }) => !db || newEntries.has(id));
    for (let start = 0; start < own.length; start += BATCH) yield own.slice(start, start + BATCH);
  }
  async function* pictures(): AsyncGenerator {
    yield* memory.loadedRecords('pictures');
    for (const id of ((await db?.getAllKeys('pictures')) ?? []) as string[])
      if (!memory.has('pictures', id)) yield await db?.get('pictures', id);
  }
  return {
    pictures: pictures(),
    eager: Object.fromEntries(EAGER_STORES.map((store) => [store, memory.list(store)])),
    entries: entries(),
    async rolls(ids) {
      const stored = db && (await readByIds(db, 'rolls', ids));
      return found(
        ids.map((id, index) => (stored && !newRolls.has(id) ? stored[index] : memory.peek('rolls', id))),
      );
    },
  };
}

/** Writes a full backup in batches. It resolves only when the last file has been handed to `saveFile`. */
export async function writeBackup(
  persistence: Persistence<Pending>,
  saveFile: SaveFile,
  mostBytes = PART_BYTES,
): Promise<BackupReport> {
  const { database, memory } = persistence;
  const made = Date.now();
  const write = (source: Source): Promise<number> => writeParts(source, made, saveFile, mostBytes);
  if (database.lost?.reason === 'unmigrated') {
    const db = await database.openAsItIs();
    const old = await write(await sourceAsItIs(db)).finally(() => db.close());
    return {
      made,
      files: old + (memory.loadedRecords('entries').length > 0 ? await write(currentSource(persistence)) : 0),
    };
  }
  const db = await database.use(async (open) => (await open.count('meta'), open)).catch(() => undefined);
  const files = await write(currentSource(persistence, db));
  if (db || database.lost?.reason === 'denied') return { made, files };
  const diceless = memory.loadedRecords('entries').filter(({ id }) => !memory.has('rolls', id)).length;
  const dice = diceless ? `, and the dice of up to ${diceless.toLocaleString('en')} that it has` : '';
  return { made, files, lacks: `any entries that this page has not read from storage${dice}` };
}
