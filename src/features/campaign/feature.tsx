import type { Backup } from '../../game/core';
import { openDialog, type ScreenFeature } from '../frame';
import { backUp } from './backup-bar';
import { EndSession } from './end-session';
import { Places } from './places';
import { Recover } from './recover';
import { Restore } from './restore';
import { Sessions } from './sessions';
import { UnreadableRecords } from './unreadable';

declare module '../frame/dialogs' {
  interface Dialogs {
    end: object;
    sessions: object;
    places: object;
    recover: object;
    unreadable: object;
    restore: { backup: Backup };
  }
}

export const campaignScreen: ScreenFeature = {
  commands: [
    {
      title: 'End session: experience, shares and the recap',
      run: (store) => openDialog(store, { name: 'end' }),
    },
    { title: 'Sessions and campaigns', run: (store) => openDialog(store, { name: 'sessions' }) },
    {
      title: 'Places: known people, buildings, wards, dungeons and pins',
      run: (store) => openDialog(store, { name: 'places' }),
    },
    { title: 'Back up', run: backUp },
    { title: 'Restore a backup', run: () => document.querySelector<HTMLElement>('#backups input')?.click() },
    {
      title: 'Deleted, and other versions: bring something back',
      run: (store) => openDialog(store, { name: 'recover' }),
    },
    { title: 'Records set aside', run: (store) => openDialog(store, { name: 'unreadable' }) },
  ],
  dialogs: {
    end: EndSession,
    sessions: Sessions,
    places: Places,
    restore: Restore,
    recover: Recover,
    unreadable: UnreadableRecords,
  },
};
