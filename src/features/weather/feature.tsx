import { openDialog, type ScreenFeature } from '../frame';
import { Clock } from './clock';
import { goOnActions } from './go-on';

import { weatherPanel } from './panel';

declare module '../frame/dialogs' {
  interface Dialogs {
    clock: object;
  }
}

export const weatherScreen: ScreenFeature = {
  panel: weatherPanel,
  commands: [
    {
      title: 'Set the clock',
      keywords: 'calendar date name months year',
      run: (store) => openDialog(store, { name: 'clock' }),
    },
  ],
  entryActions: goOnActions,
  dialogs: { clock: Clock },
};
