import type { IDBPDatabase } from 'idb';
import type { Pending, Persistence } from '../persistence';
import { BATCH } from '../reading';
import { beginReading } from '../transactions';
import { DISK_LINK, readSaves, type DiskLink, type Key, type Save } from '../writing';
import { byStoreOrder, keyText, type DiskChange, type Position } from './protocol';

/** Describes what the browser has that the disk may lack. */
export interface Unsent {
  /** This is missing if the browser cannot tell what the disk has, and must compare all its records. */
  link?: DiskLink;
  /** This is the write counter that the list is complete up to. */
  count: number;
  keys: (Key & { at: number })[];
  /** These moves are included, although the browser has failed to store them. */
  unsaved: Pending[];
}

/** Returns keys in the batches in which their records are read. A picture is large, so it is read alone. */
function* batchesOf(keys: Key[]): Generator<Key[]> {
  const sorted = keys.toSorted(byStoreOrder);
  for (let start = 0; start < sorted.length;) {
    const size = sorted[start]?.store === 'pictures' ? 1 : BATCH;
    yield sorted.slice(start, (start += size));
  }
}

function readTogether(db: IDBPDatabase, keys: Key[]): Promise<unknown[]> {
  const tx = beginReading(db, [...new Set(keys.map(({ store }) => store))]);
  return Promise.all(keys.map(({ store, id }) => tx.objectStore(store).get(id)));
}

/** Keeps track of how far the disk and the browser agree, and reads what is still to be sent. */
export class Outbox {
  private readonly persistence: Persistence<Pending>;
  /**
   * Holds a link that cannot be stored yet, because the moves in `covers` are on disk but not in the browser's
   * storage. It is dropped if one of them is rolled back, or if the database is replaced.
   */
  private unstoredLink: { link: DiskLink; covers: Pending[]; identity?: string } | undefined;

  constructor(persistence: Persistence<Pending>) {
    this.persistence = persistence;
  }

  async read(hasFailed: boolean): Promise<Unsent> {
    const { persistence } = this;
    await this.storeLink();
    const held = this.unstoredLink?.link;
    const { count, link, saves } =
      persistence.identity === undefined
        ? { count: 0, link: undefined, saves: [] }
        : await persistence.use((db) => readSaves(db, held?.sent));
    const unsaved = hasFailed ? persistence.pending.filter(({ isOnDisk }) => !isOnDisk) : [];
    const all: Omit<Save, 'id'>[] = [
      ...saves,
      ...unsaved.map(({ changes }) => ({ at: Date.now(), keys: changes })),
    ];
    const keys = all.flatMap(({ at, keys: written }) =>
      written.flatMap(({ store, id, isOnDisk }) => (isOnDisk ? [] : { store, id, at })),
    );
    const known = held ?? link;
    // A record that was set aside here may still be sound on disk, so that too calls for a comparison.
    const isComplete = known?.sent === count - saves.length && !keys.some(({ store }) => store === 'aside');
    return {
      link: isComplete ? known : undefined,
      count,
      keys: [...new Map(keys.map((key) => [keyText(key), key])).values()],
      unsaved,
    };
  }

  /** Yields records as they are stored, with the moves that the browser could not store laid over them. */
  async *recordsOf(keys: Key[], unsaved: Pending[]): AsyncGenerator<DiskChange> {
    const { persistence } = this;
    const unstored = persistence.pending.filter((move) => move.isOnDisk || unsaved.includes(move));
    const overlay = new Map(
      unstored.flatMap(({ changes }) => changes.map((change) => [keyText(change), change])),
    );
    for (const batch of batchesOf(keys)) {
      const stored =
        persistence.identity === undefined ? [] : await persistence.use((db) => readTogether(db, batch));
      for (const [index, { store, id }] of batch.entries()) {
        const change = overlay.get(keyText({ store, id }));
        yield { store, id, record: change ? change.after : stored[index] };
      }
    }
  }

  /** Records that the browser has the disk's saves up to a position, and that the disk has the browser's up to `sent`. */
  async setLink({ folder, save }: Position, sent: number, covers: Pending[]): Promise<void> {
    const link = { folder, save, sent };
    this.unstoredLink = {
      link,
      covers: [...(this.unstoredLink?.covers ?? []), ...covers],
      identity: this.persistence.identity,
    };
    await this.storeLink();
  }

  private async storeLink(): Promise<void> {
    const { unstoredLink: held, persistence } = this;
    if (!held) return;
    if (held.identity !== persistence.identity || held.covers.some(({ isOnDisk }) => !isOnDisk))
      this.unstoredLink = undefined;
    else if (!persistence.pending.some(({ isOnDisk }) => isOnDisk))
      await persistence
        .use((db) => db.put('meta', { ...held.link, id: DISK_LINK }))
        .then(
          () => (this.unstoredLink = undefined),
          () => undefined,
        );
  }
}
