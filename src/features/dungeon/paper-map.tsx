import type { ReactElement } from 'react';
import type { Level } from '../../game/dungeon';
import type { SeenLevel } from '../../game/players';
import type { PaperUse } from '../region';
import { LevelMap, PlayersMap } from './level-map';

export function PaperMap({ map, use }: { map: Level | SeenLevel; use: PaperUse }): ReactElement {
  return 'site' in map ? (
    <LevelMap level={map} look="paper" use={use} legend />
  ) : (
    <PlayersMap seen={map} look="paper" use={use} />
  );
}
