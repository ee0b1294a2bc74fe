import type { ReactElement } from 'react';
import { moonAt } from '../../game/calendar';
import { capital } from '../../game/core';
import { useSelector, useStore } from '../../store/context';
import { Button } from '../../ui/button';

/** Shows the moon beside the clock, and opens Coming up. */
export function MoonButton(): ReactElement {
  const store = useStore();
  const { sign, words } = moonAt(useSelector(({ world }) => world.clock.time));
  return (
    <Button
      look="plain"
      className="text-faint min-w-7 shrink px-1 text-xs"
      title={`${capital(words)}. See what is coming up.`}
      onClick={() => store.select({ kind: 'overview' })}
    >
      <span aria-hidden>{sign}</span>
      <span className="line-clamp-2 max-w-14 text-left leading-3 whitespace-normal">{words}</span>
    </Button>
  );
}
