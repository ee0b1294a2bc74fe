import type { ReactNode } from 'react';
import { capital, counted } from '../../game/core';
import { isRestDue, turnsBelow } from '../../game/dungeon';
import { partyBelow } from '../../game/party';
import { useLibrary, useWorld } from '../../store/context';

/** Shows the turn, the light and when a rest is due, while the party is in a dungeon. */
export function DelveStatus(): ReactNode {
  const world = useWorld();
  const library = useLibrary();
  const below = partyBelow(world);
  if (!below) return undefined;
  const turnsIn = (minutes: number): number => minutes / library.rules('dungeon').turnMinutes;
  const left = world.dungeon.light && Math.ceil(turnsIn(world.dungeon.light.until - world.clock.time));
  const burns =
    world.dungeon.light &&
    `${capital(world.dungeon.light.what)} ${left && left > 0 ? counted(left, 'turn') : 'out'}`;
  return (
    <span role="group" aria-label="The delve" className="row gap-x-2 gap-y-0">
      <span>Turn {turnsBelow(library, below, world.clock.time)}</span>
      {burns && <span className={(left ?? 0) < 3 ? 'text-accent font-semibold' : ''}>{burns}</span>}
      {isRestDue(library, below, world.clock.time) && (
        <b className="text-accent font-semibold">Rest is due</b>
      )}
    </span>
  );
}
