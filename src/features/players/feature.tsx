import { openPlayersWindow, toggleBlank, type ScreenFeature } from '../frame';

export const playersScreen: ScreenFeature = {
  commands: [
    { title: 'Players’ window: open it', run: openPlayersWindow },
    { title: 'Players’ window: blank it, or show it again', run: toggleBlank, keys: ['B', '.'] },
  ],
};
