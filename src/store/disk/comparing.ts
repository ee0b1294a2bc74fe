import { dequal } from 'dequal/lite';
import { isLazy, STORES, type StoreName } from '../../game/core';
import type { Memory } from '../memory';
import type { Key } from '../writing';
import type { Unsent } from './outbox';
import { keyText, type DiskChange } from './protocol';

// These functions compare all that is on disk with all that is in the browser.

export const listsOf = (changes: DiskChange[]): Record<StoreName, unknown[]> =>
  Object.fromEntries(
    STORES.map((name) => [
      name,
      changes.flatMap(({ store, record }) => (store === name && record ? [record] : [])),
    ]),
  ) as Record<StoreName, unknown[]>;

/** Returns when each campaign was deleted on one side, unless the other has written its record since. */
export function deletions(onDisk: DiskChange[], { keys }: Unsent, memory: Memory): Map<string, number> {
  const written = new Map(keys.flatMap(({ store, id, at }) => (store === 'campaigns' ? [[id, at]] : [])));
  const deleted = new Map<string, number>();
  for (const { store, id, save = 0, record } of onDisk) {
    if (store !== 'campaigns') continue;
    const [at, isHere] = [written.get(id) ?? 0, memory.get('campaigns', id) !== undefined];
    if (!record && (save > at || !isHere)) deleted.set(id, save);
    if (record && !isHere && at > save) deleted.set(id, at);
  }
  return deleted;
}

/** Returns the records that must be sent for the disk to equal the browser, once the two have been merged. */
export function differences(onDisk: DiskChange[], memory: Memory): { changed: Key[]; erased: Key[] } {
  const idsIn = (store: StoreName): Iterable<string> =>
    isLazy(store) ? memory.idsOf(store) : memory.list(store).map(({ id }) => id);
  const here = STORES.flatMap((store) => [...idsIn(store)].map((id): Key => ({ store, id })));
  const theirs = new Map(onDisk.filter(({ record }) => record).map((change) => [keyText(change), change]));
  const differs = ({ store, id }: Key): boolean =>
    !dequal(theirs.get(keyText({ store, id }))?.record, memory.peek(store, id));
  // A picture never changes, and dice change only with their entry, so neither has to be read.
  const isToBeSent = (key: Key): boolean =>
    !theirs.has(keyText(key)) ||
    (key.store !== 'pictures' && differs(key.store === 'rolls' ? { store: 'entries', id: key.id } : key));
  const kept = new Set(here.map(keyText));
  return {
    changed: here.filter(isToBeSent),
    erased: [...theirs.values()].filter((key) => !kept.has(keyText(key))),
  };
}
