import type { ReactNode } from 'react';
import { giveMap } from '../../game/dungeon/edits';
import { Button } from '../../ui/button';
import { showStage, useStage } from '../stage/state';
import { play, useStore } from '../store';

/** Under a whole key. One from format 1 has no map until it is given one. */
export function KeyActions({ entry }: { entry: string }): ReactNode {
  const hasMap = useStore(({ world }) => world.levels.has(entry));
  const isOnStage = useStage() === 'dungeon';
  if (hasMap) return !isOnStage && <Button onClick={() => showStage('dungeon')}>Show the map</Button>;
  return (
    <Button data-once onClick={() => play(giveMap(entry))}>
      Give it a map
    </Button>
  );
}
