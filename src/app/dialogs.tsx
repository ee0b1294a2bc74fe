import { lazy, Suspense, type ReactNode } from 'react';
import { PANEL_SPECS } from '../panels';
import { useDialog } from '../screen/dialogs';
import { FightStage } from '../screen/fight/fetch';
import { Notice } from '../screen/notice';
import { fetchTools } from '../screen/tools';
import { PartBoundary } from '../ui/error-boundary';
import { fetchDungeonParts } from '../screen/dungeon/fetch';
import { Subject } from '../screen/places/fetch';
import { LastTime } from '../screen/campaign/fetch';
import { PaperMarsh } from '../screen/marsh/fetch';

/** The dialogs come in one file, when the first is opened. The importer and the table editor follow theirs. */
const DialogPage = lazy(() => import('./dialog-pages'));

/** Fetches all that loads on demand. */
export const fetchEverything = (): Promise<unknown> =>
  Promise.allSettled([
    import('./dialog-pages'),
    import('../screen/library/workbench'),
    import('../store/backing-up'),
    import('../game/migrations'),
    fetchTools(),
    FightStage.fetch(),
    LastTime.fetch(),
    PaperMarsh.fetch(),
    Subject.fetch(),
    fetchDungeonParts(),
    ...PANEL_SPECS.map(({ place }) => place?.View.fetch()),
  ]);

export function Dialogs(): ReactNode {
  const { opened } = useDialog();
  if (!opened) return <Notice />;
  return (
    <PartBoundary key={opened.name} what="That page">
      <Suspense>
        <DialogPage opened={opened} />
      </Suspense>
    </PartBoundary>
  );
}
