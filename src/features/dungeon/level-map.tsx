import { useDeferredValue, useMemo, type ReactElement } from 'react';
import { levelPlace, marksOf, type Level } from '../../game/dungeon';
import { partyBelow } from '../../game/party';
import type { SeenLevel } from '../../game/players';
import { useHistory, useView } from '../../store/context';
import { DungeonMap, type MapProps } from './drawing/dungeon-map';

type Shown = Omit<MapProps, 'plan' | 'rooms' | 'party' | 'name' | 'picture'>;

export function LevelMap({ level, ...shown }: Shown & { level: Level }): ReactElement {
  const { site, plan, picture, name, depth } = level;
  // The party's marker moves at once, and the marks of up to 200 rooms follow it.
  const view = useView();
  const deferred = useDeferredValue(useMemo(() => ({ view, level }), [view, level]));
  const rooms = useMemo(() => marksOf(deferred.view, deferred.level), [deferred]);
  const stored = useHistory((records) => picture && records.get('pictures', picture.id));
  const below = partyBelow(view.world);
  return (
    <DungeonMap
      name={levelPlace(name, depth)}
      plan={plan}
      rooms={rooms}
      party={below?.site === site ? below.area : undefined}
      picture={picture && { ...picture, href: stored?.data }}
      {...shown}
    />
  );
}

export const PLAYERS_MAP_NAME = 'The dungeon, as far as it is explored';

export const PlayersMap = ({ seen, ...shown }: Shown & { seen: SeenLevel }): ReactElement => (
  <DungeonMap name={PLAYERS_MAP_NAME} legend {...seen} {...shown} />
);
