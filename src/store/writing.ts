import type { IDBPDatabase } from 'idb';
import type { Change, Checkpoint, Entry, StoreName } from '../game/core';

export const META = 'meta';

export interface Key {
  store: StoreName;
  id: string;
}

export interface Meta {
  id: typeof META;
  /** Counts the saves made by all tabs. */
  count: number;
  /** Lists the keys that the last few saves wrote, oldest first, so that another tab need read only those. */
  recent: Key[][];
  /** Maps each campaign to the horizon of its stored checkpoint: the time before which it covers entries. */
  horizons: Record<string, number>;
}

const NO_META: Meta = { id: META, count: 0, recent: [], horizons: {} };
const REMEMBERED = { saves: 20, records: 100 };

export const readMeta = async (db: IDBPDatabase): Promise<Meta> =>
  ((await db.get('meta', META)) as Meta | undefined) ?? NO_META;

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

/** Stores all the changes or none. Returns false, and writes nothing, if the write counter is not `count`. */
export async function save(db: IDBPDatabase, count: number, changes: Change[]): Promise<boolean> {
  const stores = new Set([...changes.map(({ store }) => store), 'meta', 'checkpoints']);
  const tx = db.transaction([...stores], 'readwrite', { durability: 'strict' });
  const ignore = (): undefined => undefined;
  // Any failure is reported where `tx.done` is awaited, below.
  tx.done.catch(ignore);
  const meta = ((await tx.objectStore('meta').get(META)) as Meta | undefined) ?? NO_META;
  if (meta.count !== count) return false;
  try {
    for (const { store, id, after } of changes)
      (after ? tx.objectStore(store).put(after) : tx.objectStore(store).delete(id)).catch(ignore);
    const stale = outdated(meta, changes);
    for (const campaign of stale) tx.objectStore('checkpoints').delete(campaign).catch(ignore);
    const keys = changes.map(({ store, id }) => ({ store, id }));
    const next: Meta = {
      id: META,
      count: count + 1,
      recent: keys.length > REMEMBERED.records ? [] : [...meta.recent, keys].slice(-REMEMBERED.saves),
      horizons: Object.fromEntries(
        Object.entries(meta.horizons).filter(([campaign]) => !stale.includes(campaign)),
      ),
    };
    tx.objectStore('meta').put(next).catch(ignore);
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
  const meta = ((await tx.objectStore('meta').get(META)) as Meta | undefined) ?? NO_META;
  if (meta.count !== count) return;
  await Promise.all([
    tx.objectStore('checkpoints').put({ id, ...checkpoint }),
    tx.objectStore('meta').put({ ...meta, horizons: { ...meta.horizons, [id]: checkpoint.horizon } }),
    tx.done,
  ]);
}
