import type { ReactElement } from 'react';
import { PANEL_SPECS } from '../panels';
import { BackupBar } from '../screen/campaign/backup-bar';
import { FightStage } from '../screen/fight/fight';
import { Jottings } from '../screen/log/jottings';
import { Log } from '../screen/log/log';
import { Result } from '../screen/result/result';
import { useStage, useTallLog } from '../screen/stage/state';
import { useStore } from '../screen/store';
import { PartBoundary } from '../ui/error-boundary';

/** The stage, the result and the log. With nothing on the stage, the result takes its room. */
export function Middle(): ReactElement {
  const stage = useStage();
  const isFighting = useStore(({ world }) => world.fight !== undefined);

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
      <Result />
      <div className="card flex min-h-0 min-w-0 flex-col [grid-area:log] max-lg:max-h-[90dvh] lg:contain-strict">
        <Log />
        <Jottings />
        <BackupBar />
      </div>
    </div>
  );
}
