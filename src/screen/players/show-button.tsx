import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { usePref, useStore } from '../store';
import { IS_OPEN, shownToPlayers, toggleShown } from './choices';

/** It is there once the players' window has been opened. `id` is an entry's or a lot's. */
export function ShowButton({ id }: { id: string }): ReactNode {
  const [isOpen] = usePref<boolean>(IS_OPEN, false);
  const isShown = useStore((state) => shownToPlayers(state) === id);
  return (
    isOpen && (
      <Button
        look="small plain"
        data-once
        title="In the players’ window"
        aria-pressed={isShown}
        onClick={() => toggleShown(id)}
      >
        Show
      </Button>
    )
  );
}
