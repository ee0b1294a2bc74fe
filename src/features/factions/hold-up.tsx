import type { ReactNode } from 'react';
import { capital } from '../../game/core';
import type { Faction } from '../../game/factions';

/** Says why a faction with a goal takes no turns, if it takes none. */
export function HoldUp({ faction: { isReached, obstacle } }: { faction: Faction }): ReactNode {
  const words = isReached
    ? 'The goal is reached.'
    : obstacle && `${capital(obstacle)}, so it takes no turns until it has another goal.`;
  return words && <p className="text-accent font-serif">{words}</p>;
}
