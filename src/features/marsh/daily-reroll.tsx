import type { ReactNode } from 'react';
import type { Entry } from '../../game/core';
import { avoid, dailyReroll } from '../../game/marsh';
import { useSelector, useStore } from '../../store/context';
import { Button } from '../../ui/button';
import { Glossed } from '../frame';

/**
 * Offers the one reroll a day that a Beastial or Slayer gives the party (ruling M4). It comes first in the
 * result, because the players must choose before the encounter is played.
 */
export function DailyReroll({ entry }: { entry: Entry }): ReactNode {
  const store = useStore();
  const reroll = useSelector(({ world, settings }) => dailyReroll(world, settings.party, entry));
  if (reroll === 'spent') return <p className="hint mt-1">The day’s reroll is spent. It returns at 6 am.</p>;
  return (
    reroll && (
      <p className="row mt-1 text-sm">
        <span>
          <Glossed>The party’s Beastial or Slayer may have this check made again, once a day.</Glossed>
        </span>
        <Button onClick={() => store.play(avoid(entry.id))}>Use the day’s reroll</Button>
      </p>
    )
  );
}
