import { openDB, type IDBPDatabase } from 'idb';
import { FORMAT, STORES } from './records';
import { messageOf, warn } from './state';

const NAME = 'referee-screen';

let database: IDBPDatabase | undefined;

/** Nothing while the browser refuses storage. Play then goes on in memory. */
export const theDatabase = (): IDBPDatabase | undefined => database;

const UNSAVED = 'What you roll now lasts only while this page is open: use Back up to keep it.';

export function storageFailed(error: unknown): void {
  const name = error instanceof Error || error instanceof DOMException ? error.name : '';
  if (name === 'VersionError') {
    warn(
      'storage',
      `This browser holds data from a newer version of Referee Screen. It is left untouched; open the newer version to use it. ${UNSAVED}`,
    );
  } else if (name === 'QuotaExceededError') warn('storage', `The browser’s storage is full. ${UNSAVED}`);
  else warn('storage', `The browser’s storage cannot be used (${messageOf(error)}). ${UNSAVED}`);
}

export async function openDatabase(): Promise<void> {
  database?.close();
  database = undefined;
  try {
    database = await openDB(NAME, FORMAT, {
      // Each later format adds its numbered step here, and a test with the format before it.
      upgrade(db, from) {
        if (from < 1) for (const store of STORES) db.createObjectStore(store, { keyPath: 'id' });
      },
      blocking() {
        database?.close();
        database = undefined;
        warn('storage', `Another tab has changed the stored data’s format, or removed it. ${UNSAVED}`);
      },
    });
  } catch (error) {
    storageFailed(error);
  }
}
