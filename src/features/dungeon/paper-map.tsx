import type { ReactElement } from 'react';
import type { Level } from '../../game/dungeon';
import type { SeenLevel } from '../../game/players';
import { LevelMap, PlayersMap } from './level-map';

export function PaperMap({ map }: { map: Level | SeenLevel }): ReactElement {
  return 'site' in map ? (
    <LevelMap level={map} look="paper" legend />
  ) : (
    <PlayersMap seen={map} look="paper" />
  );
}
