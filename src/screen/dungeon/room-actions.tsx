import type { ReactElement } from 'react';
import { force, listen, markSafe, openWithoutDice, search } from '../../game/dungeon/doings';
import type { Level } from '../../game/dungeon/level';
import { contentsOf, holderOf } from '../../game/dungeon/rooms';
import { isStuck } from '../../game/dungeon/route';
import { takeStairs, walkTo } from '../../game/dungeon/walk';
import { bandsToFight } from '../../game/fight/bands';
import { heldIn } from '../../game/holdings';
import type { Entry } from '../../game/records/schemas';
import { Button, KeyHint } from '../../ui/button';
import { fight } from '../result/fight-button';
import { play, useWorld } from '../store';

/** What can be done in an area. `entry` is the one that is shown with it. */
export function RoomActions({
  level,
  area,
  entry,
}: {
  level: Level;
  area: number;
  entry: Entry;
}): ReactElement {
  const world = useWorld();
  const { site, plan } = level;
  const { room } = plan.areas[area] ?? {};
  const contents = contentsOf(level.entry, room);
  const { trap } = contents;
  const isHere = world.below?.site === site && world.below.area === area;
  const band = !world.fight && bandsToFight(entry).length === 0 && holderOf(world, contents);
  const door = heldIn(entry, 'visit')[0]?.door;
  const isBarred = door !== undefined && isStuck(world, level, door);
  const flights = level.picture
    ? (['up', 'down'] as const)
    : plan.stairs.flatMap((flight) => (flight.area === area ? flight.way : []));
  return (
    <>
      {!isHere && room && (
        <Button data-once look="main" onClick={() => play(walkTo(site, room))}>
          Go there
        </Button>
      )}
      {band && (
        <Button look={isHere ? 'main' : undefined} onClick={() => fight(site, band.id)}>
          Fight
          <KeyHint of="F" />
        </Button>
      )}
      {isHere && (
        <>
          <Button data-once title="A turn’s search for secret doors" onClick={() => play(search)}>
            Search
            <KeyHint of="S" />
          </Button>
          <Button data-once onClick={() => play(listen)}>
            Listen
          </Button>
          <Button data-once look={isBarred ? 'main' : undefined} onClick={() => play(force(door))}>
            Force
          </Button>
          {isBarred && (
            <Button
              data-once
              title="With a key, a pick or a winch"
              onClick={() => play(openWithoutDice(site, door))}
            >
              Unlock
            </Button>
          )}
          {flights.map((way) => (
            <Button data-once key={way} onClick={() => play(takeStairs(way))}>
              Stairs {way}
            </Button>
          ))}
        </>
      )}
      {trap && (
        <Button
          data-once
          aria-pressed={world.safe.has(trap.id)}
          onClick={() => play(markSafe(trap.id, !world.safe.has(trap.id)))}
        >
          Trap safe
        </Button>
      )}
    </>
  );
}
