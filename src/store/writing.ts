import { unwrap, type IDBPDatabase } from 'idb';
import type { Change, Checkpoint, Entry, StoreName } from '../game/core';
import type { Position } from './disk/protocol';
import type { OnProgress } from './pacing';
import { beginReading, unwatched } from './transactions';

export const META = 'meta';
export const DISK_LINK = 'disk';

export interface Key {
  store: StoreName;
  id: string;
}

export interface Meta {
  id: typeof META;
  /** Counts the saves made by all tabs. */
  count: number;
  /** Maps each campaign to the horizon of its stored checkpoint: the time before which it covers entries. */
  horizons: Record<string, number>;
}

/** Lists what one save wrote, so that another tab and the copy on disk need read only that. */
export interface Save {
  /** This is the write counter after the save. Saves are the only records of `meta` with a number for an id. */
  id: number;
  at: number;
  keys: (Key & { isOnDisk?: true })[];
}

/** Says that the browser has all that the disk had at a position, and the disk all the saves up to `sent`. */
export interface DiskLink extends Position {
  sent: number;
}

const NO_META: Meta = { id: META, count: 0, horizons: {} };

/** This many saves stay listed for other tabs, besides those that have not gone to disk. */
const LISTED_SAVES = 20;

export interface SaveList {
  count: number;
  link?: DiskLink;
  /** These are the saves that were asked for, oldest first, as far as they are still listed. */
  saves: Save[];
}

/** Reads the saves since the write counter stood at `since`, or by default those since the last sent to disk. */
export async function readSaves(db: IDBPDatabase, since?: number): Promise<SaveList> {
  const meta = beginReading(db, ['meta']).objectStore('meta');
  const [{ count } = NO_META, link] = (await Promise.all([meta.get(META), meta.get(DISK_LINK)])) as [
    Meta?,
    DiskLink?,
  ];
  const saves = (await meta.getAll(IDBKeyRange.bound(since ?? link?.sent ?? 0, Infinity, true))) as Save[];
  return { count, link, saves };
}

/** Returns the campaigns whose stored checkpoint these changes would invalidate. */
function outdated({ horizons }: Meta, changes: Change[]): string[] {
  const spoils = (campaign: string, { store, id, before, after }: Change): boolean => {
    if (store !== 'entries') return store === 'campaigns' && id === campaign && !after;
    const versions = [before, after].filter((entry) => entry !== undefined) as Entry[];
    // An unreadable entry that is being set aside has no known campaign or date, so it may affect any.
    return (
      versions.length === 0 ||
      versions.some((entry) => entry.campaign === campaign && entry.created < (horizons[campaign] ?? 0))
    );
  };
  return Object.keys(horizons).filter((campaign) => changes.some((change) => spoils(campaign, change)));
}

/** Many changes are handed to the browser this many at a time. */
const WRITE_BATCH = 250;
/** The page may be this many batches ahead of the browser. A move of ordinary size therefore never waits. */
const BATCHES_AHEAD = 8;

/** Begins to write some changes. Resolves to false if that fails, in which case the transaction says why. */
function writeBatch(tx: IDBTransaction, changes: Change[]): Promise<boolean> {
  // Requests finish in order, so only the last is listened to. A promise for each would slow a restore.
  const requests = changes.map(({ store, id, after }) =>
    after ? tx.objectStore(store).put(after) : tx.objectStore(store).delete(id),
  );
  return new Promise((resolve) => {
    requests.at(-1)?.addEventListener('success', () => resolve(true));
    requests.at(-1)?.addEventListener('error', () => resolve(false));
  });
}

/**
 * Writes changes, and returns false if the transaction has failed. Waiting for an earlier batch lets the page
 * paint, while the batches after it keep the browser busy and the transaction open.
 */
async function writeAll(tx: IDBTransaction, changes: Change[], onProgress: OnProgress): Promise<boolean> {
  const unfinished: Promise<boolean>[] = [];
  for (let start = 0; start < changes.length; start += WRITE_BATCH) {
    if (unfinished.length === BATCHES_AHEAD) {
      if (!(await unfinished.shift())) return false;
      onProgress(start / changes.length);
    }
    unfinished.push(writeBatch(tx, changes.slice(start, start + WRITE_BATCH)));
  }
  return true;
}

/** Stores all the changes or none. Returns false, and writes nothing, if another save has that number. */
export async function save(
  db: IDBPDatabase,
  listing: Save,
  changes: Change[],
  onProgress: OnProgress,
): Promise<boolean> {
  const stores = new Set([...changes.map(({ store }) => store), 'meta', 'checkpoints']);
  const tx = db.transaction([...stores], 'readwrite', { durability: 'strict' });
  const ignore = (): undefined => undefined;
  // Any failure is reported where `tx.done` is awaited, below.
  tx.done.catch(ignore);
  const own = tx.objectStore('meta');
  const [meta = NO_META, link] = (await Promise.all([own.get(META), own.get(DISK_LINK)])) as [
    Meta?,
    DiskLink?,
  ];
  if (meta.count !== listing.id - 1) return false;
  try {
    if (!(await writeAll(unwrap(tx) as IDBTransaction, changes, onProgress)))
      return tx.done.then(() => false);

    const stale = outdated(meta, changes);
    for (const campaign of stale) tx.objectStore('checkpoints').delete(campaign).catch(ignore);

    const next: Meta = {
      id: META,
      count: listing.id,
      horizons: Object.fromEntries(
        Object.entries(meta.horizons).filter(([campaign]) => !stale.includes(campaign)),
      ),
    };
    own.put(next).catch(ignore);
    own.put(listing).catch(ignore);
    own
      .delete(IDBKeyRange.upperBound(Math.min(listing.id - LISTED_SAVES, link?.sent ?? Infinity)))
      .catch(ignore);
  } catch (error) {
    tx.abort();
    throw error;
  }
  tx.commit();
  await tx.done;
  return true;
}

/** Stores a checkpoint, if nothing has been saved since it was worked out. */
export async function saveCheckpoint(
  db: IDBPDatabase,
  count: number,
  id: string,
  checkpoint: Checkpoint & { version: string },
): Promise<void> {
  const tx = db.transaction(['meta', 'checkpoints'], 'readwrite');
  void unwatched(tx.done);
  const meta = ((await tx.objectStore('meta').get(META)) as Meta | undefined) ?? NO_META;
  if (meta.count !== count) return;
  await Promise.all([
    tx.objectStore('checkpoints').put({ id, ...checkpoint }),
    tx.objectStore('meta').put({ ...meta, horizons: { ...meta.horizons, [id]: checkpoint.horizon } }),
    tx.done,
  ]);
}
