import type { ReactElement } from 'react';
import { Overview, useComingUp } from '../features/calendar';
import { LastTime } from '../features/campaign';
import { useTallLog } from '../features/frame';
import { Jottings, Log } from '../features/log';
import { Result, Welcome } from '../features/result';
import { entryInView } from '../game/core';
import { useSelector } from '../store/context';
import { OpenTab, useOpenTab } from './tabs';

/** Fills the result area while no entry or page is shown in it. */
function IdleResult(): ReactElement {
  const hasPast = useSelector(({ records, campaign, session }) =>
    records
      .list('sessions')
      .some((other) => other.campaign === campaign.id && other !== session && !other.deleted),
  );
  const hasBegun = useSelector(({ view, entries }) => entryInView(view, entries) !== undefined);
  const hasDates = useComingUp().length > 0;
  if (hasPast && !hasBegun) return <LastTime />;
  return hasDates ? <Overview /> : <Welcome />;
}

/** Lays out the open tab, the result and the log. When no tab is open, the result takes its space. */
export function Middle(): ReactElement {
  const [tab, isTall] = [useOpenTab(), useTallLog()];
  return (
    <div className={`middle ${tab ? 'staged' : ''} ${tab?.isWide ? 'wide' : ''} ${isTall ? 'tall' : ''}`}>
      <OpenTab />
      <Result>
        <IdleResult />
      </Result>
      <div className="card flex min-h-0 min-w-0 flex-col [grid-area:log] max-lg:max-h-[90dvh]">
        <Log />
        <Jottings />
      </div>
    </div>
  );
}
