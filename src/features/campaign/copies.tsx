import { useEffect, useState, type ReactElement } from 'react';
import { joined, listed } from '../../game/core';
import type { DiskClient } from '../../store/disk/client';
import { copyName, type CopyReason } from '../../store/disk/copy-names';
import type { DatedCopy } from '../../store/disk/protocol';
import { useSelector, useStore } from '../../store/context';
import { messageOf } from '../../store/state';
import { Button } from '../../ui/button';
import { dateAndTime } from '../../ui/dates';
import { Dialog } from '../../ui/dialog';
import { useMore } from '../../ui/more';
import { closeDialog } from '../frame';
import { backUp, offerRestore } from './backups';
import { canChooseFolder, chooseFolder, chosenFolder } from './folder-copy';

const REASONS: Record<CopyReason, string> = {
  restore: 'before a restore',
  deletion: 'before a campaign was deleted',
  migration: 'before an upgrade',
  merge: 'before two browsers’ play was merged',
  'going-back': 'before going back to a copy',
};

const sizeOf = (bytes: number): string =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} kB` : `${Math.round(bytes / 2 ** 20)} MB`;

function DatedCopies({ client }: { client: DiskClient }): ReactElement {
  const store = useStore();
  const [all, setAll] = useState<DatedCopy[]>();
  const [copies, more] = useMore(all ?? [], 20, 'copies');
  useEffect(() => void client.copies().then(setAll, store.showError), [client, store]);
  const fileOf = async (copy: DatedCopy): Promise<File> =>
    new File([await client.copy(copy)], copyName(copy));
  // Opening any part of a large copy opens all its parts.
  const open = ({ made }: DatedCopy): Promise<void> =>
    Promise.all((all ?? []).filter((copy) => copy.made === made).map(fileOf)).then(
      (files) => offerRestore(store, files, true),
      (error: unknown) => store.tell(`That copy cannot be opened. ${messageOf(error)}`),
    );
  return (
    <>
      <h3 className="subhead">Dated copies</h3>
      <p className="hint mb-1">
        One is made each hour of play, and before anything that cannot be undone. Opening one changes nothing
        yet.
      </p>
      <ul aria-label="Dated copies">
        {copies.map((copy) => (
          <li key={copyName(copy)} className="flex items-baseline gap-2 py-0.5">
            <span className="grow font-serif">
              {joined([
                dateAndTime(copy.made),
                copy.reason && REASONS[copy.reason],
                copy.part && `part ${copy.part}`,
              ])}
            </span>
            <span className="hint">{sizeOf(copy.bytes)}</span>
            <Button onClick={() => open(copy)}>Open</Button>
          </li>
        ))}
        {all?.length === 0 && <li className="hint">None yet.</li>}
      </ul>
      {more}
    </>
  );
}

function WithoutServer(): ReactElement {
  const store = useStore();
  const folder = useSelector((state) => chosenFolder(state)?.name);
  return (
    <>
      <p className="mb-2">
        Every move is saved in this browser.{' '}
        {folder === undefined
          ? 'Ending a session also downloads a backup.'
          : `Backups are also written to the folder “${folder}”, and Restore opens them.`}
      </p>
      {canChooseFolder() && (
        <Button onClick={() => chooseFolder(store)}>
          {folder === undefined ? 'Keep a copy in a folder' : 'Choose another folder'}
        </Button>
      )}
    </>
  );
}

/** Says where the data is, and lists the dated copies. */
export function Copies(): ReactElement {
  const store = useStore();
  const { standing, path, fault, damaged = [] } = useSelector((state) => state.disk);
  const { client } = store.disk;
  const footer = <Button onClick={() => backUp(store)}>Back up</Button>;
  return (
    <Dialog title="Your data and its copies" size="wide" onClose={() => closeDialog(store)} footer={footer}>
      {standing === 'none' && <WithoutServer />}
      {standing === 'away' && (
        <p className="mb-2">
          The server is stopped, so moves are saved only in this browser. They go to disk when it is started
          again.
        </p>
      )}
      {standing === 'failed' && <p className="fault mb-2">Moves are not reaching the disk. {fault}</p>}
      {path && (
        <p className="mb-2 wrap-anywhere">
          The copy on disk is in <code>{path}</code>. Any browser that opens this screen gets all of it.
        </p>
      )}
      {damaged.length > 0 && (
        <p className="mb-2 wrap-anywhere">
          These files were damaged, and are in its folder “damaged”: {listed(damaged)}.
        </p>
      )}
      {client && path && standing !== 'away' && <DatedCopies client={client} />}
    </Dialog>
  );
}
