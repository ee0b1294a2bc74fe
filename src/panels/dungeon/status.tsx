import type { ReactNode } from 'react';
import { capital, counted } from '../../display/words';
import { isRestDue } from '../../game/dungeon/delving';
import { light } from '../../game/dungeon/doings';
import { partyBelow } from '../../game/dungeon/level';
import { play, useLibrary, useWorld } from '../../screen/store';
import { Button } from '../../ui/button';
import { Menu } from '../../ui/menu';

/** The turn, the light and the rest, while the party is below. */
export function DelveStatus(): ReactNode {
  const world = useWorld();
  const library = useLibrary();
  const below = partyBelow(world);
  if (!below) return undefined;
  const turnsIn = (minutes: number): number => minutes / library.rules('dungeon').turnMinutes;
  const left = world.light && Math.ceil(turnsIn(world.light.until - world.time));
  const burns =
    world.light && `${capital(world.light.what)} ${left && left > 0 ? counted(left, 'turn') : 'out'}`;
  return (
    <span role="group" aria-label="The delve" className="row ml-auto gap-x-2 text-sm">
      {isRestDue(library, below, world.time) && <b className="text-accent font-semibold">Rest is due</b>}
      {burns && <b className={`font-semibold ${(left ?? 0) < 3 ? 'text-accent' : ''}`}>{burns}</b>}
      <span>Turn {Math.max(1, Math.floor(turnsIn(world.time - below.since)))}</span>
      <Menu label="Light">
        <Button look="plain" onClick={() => play(light('torch'))}>
          Light a torch
        </Button>
        <Button look="plain" onClick={() => play(light('lantern'))}>
          Light a lantern
        </Button>
        {world.light && (
          <Button look="plain" onClick={() => play(light())}>
            Stop counting light
          </Button>
        )}
      </Menu>
    </span>
  );
}
