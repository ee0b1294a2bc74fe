import type { ReactElement, ReactNode } from 'react';
import { counted, listed } from '../../game/core';
import { useCampaign, usePref, useSelector, useStore } from '../../store/context';
import { isReachingDisk } from '../../store/state';
import { Button } from '../../ui/button';
import { date } from '../../ui/dates';
import { Bar, openDialog } from '../frame';
import { backUp, chooseBackup } from './backups';

// These bars stay for as long as something is wrong with the stored data.

function BrowserBar(): ReactNode {
  const store = useStore();
  const warning = useSelector((state) => state.storageWarning);
  const isOnDisk = useSelector(isReachingDisk);
  if (!warning) return undefined;
  if (!warning.isAtRisk) return <Bar text={warning.cause} />;
  if (isOnDisk) return <Bar text={`${warning.cause} What you roll is still saved to disk.`} />;
  return (
    <Bar text={`${warning.cause} What you roll now lasts only while this page is open.`}>
      <Button onClick={() => backUp(store)}>Back up</Button>
    </Bar>
  );
}

function DiskBars(): ReactElement {
  const store = useStore();
  const fault = useSelector(({ disk }) => disk.fault);
  const damaged = useSelector(({ disk }) => disk.damaged);
  const [seen, setSeen] = usePref<string>('damagedSeen', '');
  const news = (damaged ?? []).filter((name) => !seen.includes(name));
  return (
    <>
      {fault && <Bar text={`Nothing is being saved to disk. ${fault} The screen keeps trying.`} />}
      {news.length > 0 && (
        <Bar
          text={`The data folder had ${counted(news.length, 'damaged file')}, now set aside: ${listed(news)}. What it held is made good from the last dated copy, and from each browser that still has it.`}
        >
          <Button onClick={() => openDialog(store, { name: 'copies' })}>Details</Button>
          <Button onClick={() => setSeen(String(damaged))}>Dismiss</Button>
        </Bar>
      )}
    </>
  );
}

function ErasedBar(): ReactNode {
  const { name, lostBefore } = useCampaign();
  const [seen, setSeen] = usePref<number>('erasedSeen', -1);
  // The disk is about to supply what is missing.
  const isRefilling = useSelector(({ disk }) => disk.standing === 'saving');
  return (
    lostBefore !== undefined &&
    lostBefore !== seen &&
    !isRefilling && (
      <Bar
        text={`The browser erased its storage, and “${name}” has lost ${lostBefore > 0 ? `entries from before ${date(lostBefore)}, and ` : ''}some dice or pictures. Restoring a backup brings them back.`}
      >
        <Button onClick={chooseBackup}>Choose a backup</Button>
        <Button onClick={() => setSeen(lostBefore)}>Dismiss</Button>
      </Bar>
    )
  );
}

function UnreadableBar(): ReactNode {
  const store = useStore();
  const unreadable = useSelector(({ records }) => records.list('aside').length);
  const [acknowledged] = usePref<number>('asideSeen', 0);
  return (
    unreadable > acknowledged && (
      <Bar
        text={`${counted(unreadable, 'stored record')} could not be read and ${unreadable === 1 ? 'is' : 'are'} set aside. Everything else is open.`}
      >
        <Button onClick={() => openDialog(store, { name: 'unreadable' })}>Details</Button>
      </Bar>
    )
  );
}

export const StorageBars = (): ReactElement => (
  <>
    <BrowserBar />
    <DiskBars />
    <ErasedBar />
    <UnreadableBar />
  </>
);
