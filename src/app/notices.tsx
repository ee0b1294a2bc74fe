import type { ReactElement, ReactNode } from 'react';
import { counted } from '../display/words';
import { playOn } from '../game/moves/start-play';
import { openDialog } from '../screen/dialogs';
import { Bar } from '../screen/notice';
import { play, theStore, useCampaign, usePref, useStore } from '../screen/store';
import { Button } from '../ui/button';
import { UpdateBar } from './update-bar';

function ReadingBar(): ReactNode {
  const { session: inPlay } = useCampaign();
  const { id, name } = useStore((state) => state.session);
  const other = useStore(({ records }) => records.get('sessions', inPlay)?.name);
  return (
    id !== inPlay && (
      <Bar text={`You are reading ${name}. What you roll goes to ${other}.`}>
        <Button onClick={() => theStore().read(inPlay)}>Back to the session in play</Button>
        <Button onClick={() => play(playOn(id))}>Play on in this one</Button>
      </Bar>
    )
  );
}

/** Warnings, which last until their cause is gone. */
export function Notices(): ReactElement {
  const storage = useStore((state) => state.storageWarning);
  const faults = useStore((state) => state.tableFaults);
  const aside = useStore(({ records }) => records.list('aside').length);
  const [asideSeen] = usePref<number>('asideSeen', 0);
  return (
    <>
      {storage && <Bar text={storage} />}
      {faults.length > 0 && (
        <Bar
          text={`Some of your tables are not in use until you mend them under Tables. ${faults.join(' ')}`}
        />
      )}
      {aside > asideSeen && (
        <Bar
          text={`${counted(aside, 'stored record')} could not be read and ${aside === 1 ? 'is' : 'are'} set aside. Everything else is open.`}
        >
          <Button onClick={() => openDialog({ name: 'aside' })}>Details</Button>
        </Bar>
      )}
      <UpdateBar />
      <ReadingBar />
    </>
  );
}
