import type { ScreenFeature } from '../frame';
import { Months } from './months';
import { Overview } from './overview';

export const calendarScreen: ScreenFeature = {
  pages: { overview: Overview },
  slots: { clock: Months },
  commands: [
    {
      title: 'Coming up: dated events, and the factions',
      keywords: 'calendar dates deadlines moon',
      run: (store) => store.select({ kind: 'overview' }),
    },
  ],
};
