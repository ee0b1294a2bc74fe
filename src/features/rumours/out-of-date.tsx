import type { ReactNode } from 'react';
import { hearingIn, isOutOfDate } from '../../game/rumours';
import { useView } from '../../store/context';
import type { EntryProps } from '../frame';

/** An earlier session's rumour keeps its words, so this says on screen that its subject has changed. */
export function OutOfDate({ entry }: EntryProps): ReactNode {
  const view = useView();
  const hearing = entry.session === view.campaign.session ? undefined : hearingIn(view, entry.id);
  return (
    hearing &&
    isOutOfDate(view, hearing) && (
      <p className="hint">What it points at has changed or gone since it was told.</p>
    )
  );
}
