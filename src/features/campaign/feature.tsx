import type { Backup } from '../../game/core';
import { openDialog, type ScreenFeature } from '../frame';
import { backUp, chooseBackup } from './backups';

import { Copies } from './copies';
import { EndSession } from './end-session/end-session';
import { Recover } from './recover';
import { Restore } from './restore';
import { Sessions } from './sessions';
import { UnreadableRecords } from './unreadable';

declare module '../frame/dialogs' {
  interface Dialogs {
    end: object;
    sessions: object;
    recover: object;
    unreadable: object;
    copies: object;
    restore: { backup: Backup; others: File[]; isDatedCopy: boolean };
  }
}

export const campaignScreen: ScreenFeature = {
  commands: [
    {
      title: 'End session: experience, shares and the recap',
      run: (store) => openDialog(store, { name: 'end' }),
    },
    { title: 'Sessions and campaigns', run: (store) => openDialog(store, { name: 'sessions' }) },

    { title: 'Back up', run: backUp },
    { title: 'Restore a backup', run: chooseBackup },
    { title: 'Your data and its dated copies', run: (store) => openDialog(store, { name: 'copies' }) },
    {
      title: 'Deleted, and other versions: bring something back',
      run: (store) => openDialog(store, { name: 'recover' }),
    },
    { title: 'Records set aside', run: (store) => openDialog(store, { name: 'unreadable' }) },
  ],
  dialogs: {
    end: EndSession,
    sessions: Sessions,
    copies: Copies,
    restore: Restore,
    recover: Recover,
    unreadable: UnreadableRecords,
  },
};
