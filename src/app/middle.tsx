import type { ReactElement } from 'react';
import { LastTime } from '../features/campaign';
import { useTallLog } from '../features/frame';
import { Jottings, Log } from '../features/log';
import { Result, Welcome } from '../features/result';
import { useSelector } from '../store/context';
import { OpenTab, useOpenTab } from './tabs';

/** Lays out the open tab, the result and the log. When no tab is open, the result takes its space. */
export function Middle(): ReactElement {
  const hasPast = useSelector(({ records, campaign, session }) =>
    records
      .list('sessions')
      .some((other) => other.campaign === campaign.id && other !== session && !other.deleted),
  );
  const [tab, isTall] = [useOpenTab(), useTallLog()];
  return (
    <div className={`middle ${tab ? 'staged' : ''} ${tab?.isWide ? 'wide' : ''} ${isTall ? 'tall' : ''}`}>
      <OpenTab />
      <Result>{hasPast ? <LastTime /> : <Welcome />}</Result>
      <div className="card flex min-h-0 min-w-0 flex-col [grid-area:log] max-lg:max-h-[90dvh]">
        <Log />
        <Jottings />
      </div>
    </div>
  );
}
