import type { ReactElement } from 'react';
import { levelPlace } from '../../display/level';
import { counted, joined } from '../../display/words';
import { editOf, type Level } from '../../game/dungeon/level';
import {
  armedTrap,
  holderOf,
  isCleared,
  isLeftBehind,
  roomsIn,
  visitedAreas,
} from '../../game/dungeon/rooms';
import type { SeenLevel } from '../../game/dungeon/seen';
import type { View } from '../../game/rolling';
import { useHistory, useStore } from '../store';
import { DungeonMap, type MapProps, type MapRoom } from './drawing/dungeon-map';

/** What the referee must see of each room at a glance, or hear of it. */
export function marksOf(view: View, { entry, site, plan }: Level): MapRoom[] {
  const { world } = view;
  const visited = visitedAreas(world, entry, plan);
  const areas = new Map(plan.areas.map(({ room }, area) => [room, area]));
  return roomsIn(entry).map((contents, index) => {
    const { name, note } = editOf(view, 'room', site, index + 1) ?? {};
    const { title, furniture, lone, flooded } = contents.room ?? {};
    const band = holderOf(world, contents);
    const piles = contents.piles.filter(({ id }) => !world.taken.has(id));
    const area = areas.get(index + 1) ?? -1;
    const isVisited = visited.has(area);
    const isLeft = isLeftBehind(world, entry, contents, area, isVisited);
    const trap = armedTrap(world, contents) !== undefined;
    const state = isCleared(world, contents) ? 'cleared' : isVisited ? 'visited' : 'unvisited';
    const label = joined([
      name || title,
      state,
      band && counted(band.hitPoints.length, band.one, band.many),
      piles.length && (isLeft ? 'treasure left behind' : 'treasure'),
      trap && 'a trap',
    ]);
    return {
      ...(!note && { furniture, lone, flooded }),
      ...{ monster: band !== undefined, treasure: isLeft ? 'left' : piles.length > 0, trap, state, label },
    } as MapRoom;
  });
}

type Shown = Omit<MapProps, 'plan' | 'rooms' | 'party' | 'name' | 'picture'>;

export function LevelMap({ level, ...shown }: Shown & { level: Level }): ReactElement {
  const view = useStore((state) => state.view);
  const { site, plan, picture, name, depth } = level;
  const stored = useHistory((records) => picture && records.get('pictures', picture.id));
  const { below } = view.world;
  return (
    <DungeonMap
      name={levelPlace(name, depth)}
      plan={plan}
      rooms={marksOf(view, level)}
      party={below?.site === site ? below.area : undefined}
      picture={picture && { ...picture, href: stored?.data }}
      {...shown}
    />
  );
}

export const PlayersMap = ({ seen, ...shown }: Shown & { seen: SeenLevel }): ReactElement => (
  <DungeonMap name="The dungeon, as far as it is explored" legend {...seen} {...shown} />
);
