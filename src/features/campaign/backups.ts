import { listed } from '../../game/core';
import { readBackup } from '../../store/backup-file';
import type { FileName } from '../../store/backup-writer';
import { messageOf } from '../../store/state';
import type { Store } from '../../store/store';
import { download } from '../../ui/files';
import { PROGRESS_DELAY } from '../../ui/use-is-slow';
import { openDialog } from '../frame';

function nameOf({ made, part, isOld }: FileName): string {
  const day = new Date(made).toLocaleDateString('sv');
  return `referee-screen-${day}${isOld ? '-as-stored' : ''}${part ? `-part-${part}` : ''}.json`;
}

const busy = new WeakSet<Store>();

/** Downloads a backup. A page cannot see whether the browser saved a download, so it never says that it did. */
export async function backUp(store: Store): Promise<void> {
  if (busy.has(store)) return;
  busy.add(store);
  store.tell('Writing the backup…');
  try {
    const names: string[] = [];
    const { files, lacks } = await store.backUp((file, name) => {
      names.push(nameOf(name));
      download(nameOf(name), file);
    });
    const handed =
      files === 1
        ? `The backup has gone to the browser as “${names.join()}”. Check that it is among your downloads.`
        : `The backup is in ${files} files. Check that they are all among your downloads. To restore it, choose them all at once.`;
    if (files === 0) store.tell('No backup was made, because the browser’s storage cannot be read just now.');
    else
      store.tell(lacks.length > 0 ? `The backup is not whole: it lacks ${listed(lacks)}. ${handed}` : handed);
  } catch (error) {
    store.tell(`The backup could not be made: ${messageOf(error)}`);
  } finally {
    busy.delete(store);
  }
}

/** Reads a backup, or the first of its files, and opens the page that says what restoring it would do. */
export async function offerRestore(store: Store, files: File[], isDatedCopy = false): Promise<void> {
  const [file, ...others] = files.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  if (!file) return;
  let tellAt = performance.now() + PROGRESS_DELAY;
  const onProgress = (share: number): void => {
    if (performance.now() < tellAt) return;
    store.tell(`Reading “${file.name}”: ${Math.round(share * 100)}%`);
    tellAt = performance.now() + PROGRESS_DELAY / 2;
  };
  try {
    const backup = await readBackup(store.getState().game, file, onProgress);
    if (others.length > 0 && !backup.part)
      throw new Error('It is a whole backup, so choose it by itself, without the other files.');
    openDialog(store, { name: 'restore', backup, others, isDatedCopy });
  } catch (error) {
    store.tell(`“${file.name}” was not restored, and nothing has changed. ${messageOf(error)}`);
  }
}

export const RESTORE_INPUT = 'restore-file';

export const chooseBackup = (): void => document.getElementById(RESTORE_INPUT)?.click();
