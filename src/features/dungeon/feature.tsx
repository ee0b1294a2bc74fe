import { roomShown } from '../../game/dungeon';
import type { ScreenFeature } from '../frame';
import { DungeonResult } from './dungeon-result';
import { KeyActions } from './key-actions';
import { keyControls } from './key-controls';
import { dungeonPanel } from './panel';
import { RoomResult } from './room-result';

export const dungeonScreen: ScreenFeature = {
  panel: dungeonPanel,
  pages: { dungeon: DungeonResult },
  entryPage(entry, path) {
    const shown = roomShown(entry, path);
    return shown && <RoomResult key={shown.room} entry={entry} {...shown} />;
  },
  lineControls: keyControls,
  slots: { mainActions: KeyActions },
};
