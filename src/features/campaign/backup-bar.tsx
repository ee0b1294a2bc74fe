import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { SaveFile } from '../../store/backing-up';
import { readBackup } from '../../store/backup-file';
import { usePref, useStore } from '../../store/context';
import { messageOf } from '../../store/state';
import type { Store } from '../../store/store';
import { Button } from '../../ui/button';
import { date } from '../../ui/dates';
import { download, FileButton } from '../../ui/files';
import { openDialog } from '../frame';

const saveFile: SaveFile = (file, { made, part, isOld }) => {
  const day = new Date(made).toLocaleDateString('sv');
  download(`referee-screen-${day}${isOld ? '-as-stored' : ''}${part ? `-part-${part}` : ''}.json`, file);
};

export async function backUp(store: Store): Promise<void> {
  try {
    const { made, files, lacks } = await store.backUp(saveFile);
    if (lacks) return store.tell(`The backup is not whole, since storage cannot be read. It lacks ${lacks}.`);
    store.setPref('backedUp', made);
    if (files > 1)
      store.tell(
        `The backup is in ${files} files. Check that the browser saved them all; each restores alone.`,
      );
  } catch (error) {
    store.tell(`The backup could not be made: ${messageOf(error)}`);
  }
}

async function offerRestore(store: Store, [file]: File[]): Promise<void> {
  if (!file) return;
  try {
    openDialog(store, { name: 'restore', backup: await readBackup(store.getState().game, file) });
  } catch (error) {
    store.tell(`“${file.name}” was not restored, and nothing has changed. ${messageOf(error)}`);
  }
}

/** Warns if the browser has not promised to keep the data. Firefox prompts for that, so only a click asks. */
function Risk(): ReactNode {
  const [standing, setStanding] = useState<'kept' | 'unasked' | 'refused'>('kept');
  const { storage } = navigator as Partial<Navigator>;
  useEffect(() => {
    void Promise.resolve(storage?.persisted?.())
      .catch(() => false)
      .then((isKept) => isKept || setStanding('unasked'));
  }, [storage]);
  const ask = async (): Promise<void> =>
    setStanding((await storage?.persist?.().catch(() => false)) ? 'kept' : 'refused');
  if (standing === 'kept') return undefined;
  return (
    <span title="A browser may erase a site’s data when space is short, and Safari does after seven days unused.">
      {standing === 'refused'
        ? 'The browser refused, and may erase the log: back up often.'
        : 'The browser may erase the log. '}
      {standing === 'unasked' && (
        <button type="button" className="cursor-pointer underline underline-offset-2" onClick={ask}>
          Ask it not to
        </button>
      )}
    </span>
  );
}

export function BackupBar(): ReactElement {
  const store = useStore();
  const [made] = usePref<number>('backedUp', 0);
  const [isBusy, setBusy] = useState(false);
  const time = new Date(made).toLocaleTimeString('en-GB', { timeStyle: 'short' });
  const start = (): void => {
    if (isBusy) return;
    setBusy(true);
    void backUp(store).finally(() => setBusy(false));
  };
  return (
    <div id="backups" className="flex items-center gap-1.5 px-2.5 py-1">
      <p className="hint flex min-w-0 grow flex-wrap gap-x-2 text-xs">
        <span>
          {isBusy ? 'Writing the backup…' : `Last backup: ${made ? `${date(made)}, ${time}` : 'never'}`}
        </span>
        <Risk />
      </p>
      <Button data-once look="small" onClick={start}>
        Back up
      </Button>
      <FileButton look="small" label="Restore" onFiles={(value) => offerRestore(store, value)} />
    </div>
  );
}
