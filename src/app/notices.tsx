import type { ReactElement, ReactNode } from 'react';
import { StorageBars } from '../features/campaign';
import { Bar } from '../features/frame';
import { playOn } from '../game/campaign';
import { useCampaign, useSelector, useStore } from '../store/context';
import { Button } from '../ui/button';
import { UpdateBar } from './update-bar';

function ReadingBar(): ReactNode {
  const store = useStore();
  const { session: inPlay } = useCampaign();
  const { id, name } = useSelector((state) => state.session);
  const other = useSelector(({ records }) => records.get('sessions', inPlay)?.name);
  return (
    id !== inPlay && (
      <Bar text={`You are reading ${name}. What you roll goes to ${other}.`}>
        <Button onClick={() => store.viewSession(inPlay)}>Back to the session in play</Button>
        <Button onClick={() => store.play(playOn(id))}>Play on in this one</Button>
      </Bar>
    )
  );
}

/** Shows the bars that stay until their cause is gone, such as a storage warning or an update. */
export function Notices(): ReactElement {
  const faults = useSelector((state) => state.tableFaults);

  return (
    <>
      <StorageBars />
      {faults.length > 0 && (
        <Bar
          text={`Some of your tables are not in use until you mend them under Tables. ${faults.join(' ')}`}
        />
      )}

      <UpdateBar />
      <ReadingBar />
    </>
  );
}
