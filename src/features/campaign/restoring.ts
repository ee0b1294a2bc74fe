import { mergeFile, reportRestore, restoredBy, type Restored } from '../../game/campaign';
import {
  counted,
  joined,
  lacksOtherFiles,
  type Backup,
  type CampaignId,
  type Choice,
  type Move,
} from '../../game/core';
import { readBackup } from '../../store/backup-file';
import type { OnProgress } from '../../store/pacing';
import { messageOf } from '../../store/state';
import type { Store } from '../../store/store';

export interface Restoring {
  /** This is the first file, which has been read already. */
  backup: Backup;
  /** These are the backup's other files, if several were chosen. */
  others: File[];
  choices?: ReadonlyMap<CampaignId, Choice>;
  onProgress?: OnProgress;
  /** Once this is aborted, no further file is begun. */
  signal?: AbortSignal;
}

/** Reads a further file of a backup, or returns why it cannot be restored. All of a backup's files have the same `made`. */
async function readPart(store: Store, file: File, made: number): Promise<Backup | string> {
  try {
    const backup = await readBackup(store.getState().game, file);
    if (backup.part && backup.made === made) return backup;
    throw new Error('It belongs to another backup.');
  } catch (error) {
    return `“${file.name}” was not restored. ${messageOf(error)}`;
  }
}

/** Says why some files were not restored, and what to do about it. */
const stoppedWords = (files: number, isCancelled: boolean): string =>
  `The restore stopped with ${counted(files, 'file')} to go` +
  (isCancelled
    ? '. Restore the same files again to finish it.'
    : ', because the browser cannot store any more. Once it can, restore the same files again.');

/**
 * Restores a backup's files in turn. Each is stored whole or not at all, and the next is read while the browser
 * stores it. Returns the move that says how it went. The screen is brought up to date only by that move, because
 * doing so takes a replay of the whole campaign.
 */
export async function restoreFiles(
  store: Store,
  { backup, others, choices, onProgress, signal }: Restoring,
): Promise<Move> {
  const unread = [...others];
  const faults: string[] = [];
  let restored: Restored | undefined;

  async function readNext(): Promise<Backup | undefined> {
    const file = unread.shift();
    const read = file && (await readPart(store, file, backup.made));
    if (typeof read !== 'string') return read;
    faults.push(read);
    return readNext();
  }

  async function storeFile(file: Backup): Promise<void> {
    const done = others.length - unread.length;
    const changes = await store.playUnseen(mergeFile(file, choices), (share) =>
      onProgress?.((done + share) / (others.length + 1)),
    );
    restored = restoredBy(changes, restored);
  }

  await store.disk.keepCopy('restore');
  if (signal?.aborted)
    return (context) => context.tell('The restore was cancelled, and nothing has changed.');
  try {
    let next: Backup | undefined = backup;
    while (next) {
      const [, following]: [unknown, Backup | undefined] = await Promise.all([storeFile(next), readNext()]);
      next = following;
      // What the browser cannot store stays in memory, which has no room for many files.
      if (signal?.aborted || store.getState().storageWarning) break;
    }
    if (next) faults.push(stoppedWords(unread.length + 1, signal?.aborted === true));
  } catch (error) {
    faults.push(`The restore stopped. ${messageOf(error)}`);
  }
  return (context) => {
    if (restored) reportRestore(context, backup, restored);
    if (faults.length > 0) context.alsoTell(joined(faults, ' '));
    else if (lacksOtherFiles(context, backup))
      context.alsoTell('The backup has other files that you have yet to restore.');
  };
}
