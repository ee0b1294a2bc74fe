import type { ReactElement } from 'react';
import { date } from '../display/words';
import { setPref, usePref } from '../store/prefs';
import { messageOf, tell } from '../store/state';
import { openDialog } from '../store/view';
import { filesOf, gather } from '../store/backup';
import { Button } from '../ui/button';
import { download, FileButton } from '../ui/files';

export async function backUp(): Promise<void> {
  try {
    const backup = await gather();
    const files = filesOf(backup);
    const day = new Date(backup.made).toLocaleDateString('sv');
    files.forEach((file, index) =>
      download(`referee-screen-${day}${files.length > 1 ? `-part-${index + 1}` : ''}.json`, file),
    );
    setPref('backedUp', backup.made);
  } catch (error) {
    tell(`The backup could not be made: ${messageOf(error)}`);
  }
}

async function offerRestore([file]: File[]): Promise<void> {
  if (!file) return;
  try {
    const { readBackup } = await import('../store/read-backup');
    openDialog({ name: 'restore', backup: await readBackup(file) });
  } catch (error) {
    tell(`“${file.name}” was not restored, and nothing has changed. ${messageOf(error)}`);
  }
}

export function BackupBar(): ReactElement {
  const [made] = usePref<number>('backedUp', 0);
  const time = new Date(made).toLocaleTimeString('en-GB', { timeStyle: 'short' });
  return (
    <div id="backups" className="row border-rule border-t px-2.5 py-1.5">
      <p className="hint grow">Last backup: {made ? `${date(made)}, ${time}` : 'never'}</p>
      <Button onClick={backUp}>Back up</Button>
      <FileButton label="Restore" onFiles={offerRestore} />
    </div>
  );
}
