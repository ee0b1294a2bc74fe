import type { ScreenFeature } from '../frame';
import { datedPageActions, eventActions } from './event-actions';
import { EventBox, EventsOfTheMoment } from './event-entries';
import { EventRows } from './event-rows';
import { Months } from './months';
import { Overview } from './overview';

export const calendarScreen: ScreenFeature = {
  pages: { overview: Overview },
  slots: { clock: Months, heading: EventsOfTheMoment, body: EventBox, pageRows: EventRows },
  entryActions: eventActions,
  pageActions: datedPageActions,
  commands: [
    {
      title: 'Coming up: dated events, and the factions',
      keywords: 'calendar dates deadlines moon',
      run: (store) => store.select({ kind: 'overview' }),
    },
  ],
};
