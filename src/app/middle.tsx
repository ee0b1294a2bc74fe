import type { ReactElement } from 'react';
import { FolderOffer, LastTime } from '../features/campaign';
import { FightStage } from '../features/fight';
import { useIsFighting, useStage, useTallLog } from '../features/frame';
import { Jottings, Log } from '../features/log';
import { Result, Welcome } from '../features/result';
import { useSelector } from '../store/context';
import { PartBoundary } from '../ui/error-boundary';
import { PANEL_SPECS } from './features';

/** Lays out the stage, the result and the log. When the stage is empty, the result takes its space. */
export function Middle(): ReactElement {
  const stage = useStage();
  const isFighting = useIsFighting();

  const hasPast = useSelector(({ records, campaign, session }) =>
    records
      .list('sessions')
      .some((other) => other.campaign === campaign.id && other !== session && !other.deleted),
  );
  const isTall = useTallLog();
  const isDelving = stage === 'dungeon' && !isFighting;
  const View = isFighting ? FightStage : PANEL_SPECS.find(({ id }) => id === stage)?.place?.View;
  return (
    <div className={`middle ${View ? 'staged' : ''} ${isTall ? 'tall' : ''} ${isDelving ? 'delving' : ''}`}>
      {View && (
        <PartBoundary key={isFighting ? 'fight' : stage} what="The stage">
          <View />
        </PartBoundary>
      )}
      <Result>{hasPast ? <LastTime /> : <Welcome />}</Result>
      <div className="card flex min-h-0 min-w-0 flex-col [grid-area:log] max-lg:max-h-[90dvh] lg:contain-strict">
        <Log />
        <Jottings />
        <FolderOffer />
      </div>
    </div>
  );
}
