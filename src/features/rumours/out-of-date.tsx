import type { ReactNode } from 'react';
import { hasOutOfDateRumour } from '../../game/rumours';
import { useView } from '../../store/context';
import type { EntryProps } from '../frame';

/** An earlier session's rumour keeps its words, so this says on screen that its subject has changed. */
export function OutOfDate({ entry }: EntryProps): ReactNode {
  const view = useView();
  return (
    entry.session !== view.campaign.session &&
    hasOutOfDateRumour(view, entry) && (
      <p className="hint">What the rumour points at has changed or gone since it was told.</p>
    )
  );
}
