import type { ReactNode } from 'react';
import type { Entry } from '../../game/records/schemas';
import { dailyReroll } from '../../game/second-chances';
import { Button } from '../../ui/button';
import { play, useStore } from '../store';
import { avoid } from '../../game/moves/revise';

/** M4. It leads the result, since the players must choose before the encounter is played. */
export function DailyReroll({ entry }: { entry: Entry }): ReactNode {
  const reroll = useStore(({ world, settings }) => dailyReroll(world, settings.party, entry));
  if (reroll === 'spent') return <p className="hint mt-1">The day’s reroll is spent. It returns at 6 am.</p>;
  return (
    reroll && (
      <p className="row mt-1 text-sm">
        The party’s Beastial or Slayer may have this check made again, once a day.
        <Button onClick={() => play(avoid(entry.id))}>Use the day’s reroll</Button>
      </p>
    )
  );
}
