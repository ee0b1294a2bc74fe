import { restore, restorePart, tallyOf, tallyWords, type Tally } from '../../game/campaign';
import {
  counted,
  joined,
  type Backup,
  type CampaignId,
  type Choice,
  type Move,
  type Notice,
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

/** Reads another file of the backup that was made at a time, or returns why it cannot be restored. */
async function readPart(store: Store, file: File, made: number): Promise<Backup | string> {
  try {
    const backup = await readBackup(store.getState().game, file);
    if (backup.part && backup.made === made) return backup;
    throw new Error('It belongs to another backup.');
  } catch (error) {
    return `“${file.name}” was not restored. ${messageOf(error)}`;
  }
}

/**
 * Restores a backup's files in turn. Each is stored whole or not at all, and the next is read while the browser
 * stores it. Returns the move that says how it went. Only that brings the screen up to date, which takes a replay
 * of the whole campaign.
 */
export async function restoreFiles(
  store: Store,
  { backup, others, choices, onProgress, signal }: Restoring,
): Promise<Move> {
  const [waiting, faults] = [[...others], [] as string[]];
  const readNext = async (): Promise<Backup | undefined> => {
    for (let file; (file = waiting.shift());) {
      const read = await readPart(store, file, backup.made);
      if (typeof read !== 'string') return read;
      faults.push(read);
    }
    return undefined;
  };
  let tally: Tally | undefined;
  let notice: Notice | undefined;

  /** Returns the next file, once this one is stored. */
  async function restoreOne(file: Backup): Promise<Backup | undefined> {
    const done = others.length - waiting.length;
    const move = waiting.length > 0 ? restorePart(file, choices) : restore(file, choices, tally);
    const [played, next] = await Promise.all([
      store.playUnseen(move, (share) => onProgress?.((done + share) / (others.length + 1))),
      readNext(),
    ]);
    tally = tallyOf(played.changes, tally);
    // A file before the last speaks only if it parts two lines of play, which matters more than the tally.
    notice ??= played.notice;
    return next;
  }

  await store.disk.keepCopy('restore');
  try {
    let next = await restoreOne(backup);
    // What the browser cannot store stays in memory, which has no room for many files.
    while (next && !signal?.aborted && !store.getState().storageWarning) next = await restoreOne(next);
    const why = signal?.aborted ? '' : ', because the browser cannot store them';
    if (next)
      faults.push(
        `The restore stopped with ${counted(waiting.length + 1, 'file')} to go${why}. Restore the same files again to finish it.`,
      );
  } catch (error) {
    faults.push(messageOf(error));
  }
  return (context) => {
    if (!notice && tally) context.tell(tallyWords(tally));
    else context.outcome.notice = notice;
    if (faults.length > 0) context.alsoTell(joined(faults, ' '));
  };
}
