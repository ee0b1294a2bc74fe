import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { usePref, useSelector, useStore } from '../../store/context';
import type { State } from '../../store/state';
import { Button, IconButton } from '../../ui/button';
import { FileInput } from '../../ui/files';
import { openDialog } from '../frame';
import { offerRestore, RESTORE_INPUT } from './backups';
import { canChooseFolder, chooseFolder, chosenFolder, resumeFolderCopy } from './folder-copy';

function statusOf({ disk: { standing }, screen: { folderCopy }, storageWarning }: State): string {
  if (standing === 'saved') return 'Saved to disk';
  if (standing === 'saving') return 'Saving…';
  if (storageWarning) return 'Not saved';
  if (standing !== 'none') return 'In browser only';
  return folderCopy === 'saved' ? 'Saved to folder' : 'Saved in browser';
}

/** Says in a few words where the last move has got to. Its width is fixed, so that no button beside it moves. */
export function SavedStatus(): ReactElement {
  const store = useStore();
  return (
    <Button
      look="small plain"
      className="hint ml-auto w-24 justify-end px-1 text-xs"
      title="Where your data is kept"
      onClick={() => openDialog(store, { name: 'copies' })}
    >
      {useSelector(statusOf)}
    </Button>
  );
}

/** Offers a folder once, on a static host, from the first entry until the page is left or the offer answered. */
export function FolderOffer(): ReactNode {
  const store = useStore();
  const [wasOffered, setOffered] = usePref<boolean>('folderOffered', false);
  const [isAnswered, setAnswered] = useState(wasOffered);
  const isStopped = useSelector(({ screen }) => screen.folderCopy === 'stopped');
  const isWanted = useSelector(
    (state) => state.disk.standing === 'none' && state.entries.length > 0 && !chosenFolder(state),
  );
  const isOffered = isWanted && !isAnswered && canChooseFolder();
  useEffect(() => void (isOffered && !wasOffered && setOffered(true)));
  if (!isOffered && !isStopped) return undefined;
  return (
    <div className="row ml-auto shrink-0 gap-0.5 *:text-xs [&+*]:ml-0">
      <Button look="small plain" onClick={() => (isStopped ? resumeFolderCopy(store) : chooseFolder(store))}>
        {isStopped ? 'Go on keeping a copy in the folder' : 'Keep a copy in a folder on this computer'}
      </Button>
      {isOffered && <IconButton icon="close" label="No folder" onClick={() => setAnswered(true)} />}
    </div>
  );
}

/** Takes a backup's files. It is always in the page, and the menu and the finder both click it. */
export function RestoreInput(): ReactElement {
  const store = useStore();
  return (
    <FileInput
      id={RESTORE_INPUT}
      aria-label="Restore"
      tabIndex={-1}
      multiple
      onFiles={(files) => offerRestore(store, files)}
    />
  );
}
