import type { ReactNode } from 'react';
import { counted } from '../../game/core';
import { helplessIn, takePrisoners, type Foe } from '../../game/fight';
import { useStore, useWorld } from '../../store/context';
import { Button } from '../../ui/button';
import type { EntryProps } from '../frame';

export function KeepPrisoners({
  fight,
  foes,
  look,
}: {
  fight: string;
  foes: Foe[];
  look?: 'small';
}): ReactNode {
  const store = useStore();
  return (
    foes.length > 0 && (
      <Button data-once look={look} onClick={() => store.play(takePrisoners(fight, foes))}>
        Keep {counted(foes.length, 'prisoner')}
      </Button>
    )
  );
}

/** Offers to keep those whom the last fight left helpless. */
export function KeepTheHelpless({ entry }: EntryProps): ReactNode {
  const world = useWorld();
  const { current, helpless } = world.fight;
  const foes = current ? [] : helplessIn(world, entry.id).filter(({ key }) => helpless.includes(key));
  return <KeepPrisoners fight={entry.id} foes={foes} />;
}
