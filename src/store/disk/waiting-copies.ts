import type { SaveFile } from '../backup-writer';
import type { Pending, Persistence } from '../persistence';
import type { DiskClient } from './client';
import { copyName, type CopyName, type CopyReason } from './copy-names';

// A dated copy that is due while the server cannot make it is written by the page, and waits in its storage.

interface WaitingCopy extends CopyName {
  /** This is the copy's file name. No other record of `meta` has an id that starts as those do. */
  id: string;
  reason: CopyReason;
  file: Blob;
}

const allIds = (): IDBKeyRange => IDBKeyRange.bound('referee-screen-', 'referee-screen-\uffff');

export const storeCopy =
  (persistence: Persistence<Pending>, reason: CopyReason): SaveFile =>
  async (file, { made, part }) => {
    const copy: WaitingCopy = { id: copyName({ made, reason, part }), made, reason, part, file };
    await persistence.use((db) => db.put('meta', copy));
  };

export async function sendWaitingCopies(
  persistence: Persistence<Pending>,
  client: DiskClient,
): Promise<void> {
  if (persistence.identity === undefined) return;
  for (const copy of await persistence.use((db) => db.getAll('meta', allIds()) as Promise<WaitingCopy[]>)) {
    await client.saveCopy(copy.reason)(copy.file, copy);
    await persistence.use((db) => db.delete('meta', copy.id));
  }
}
