import type * as z from 'zod/mini';
import { withoutPageLinks } from '../../import/pages/links';
import type { Feature, View } from '../core';
import { remarkOnEvents } from './event-moves';
import { EVENT_FACTS, forgetLaterFirings, type EventsState } from './event-state';
import { fireEvents, FIRING, nextEventTime, upcomingEvents } from './firing';
import { eventsOnPage, pageEventsSchema, storePageEvents } from './page-events';
import { eventToCome, SETTING } from './typed-events';
import type { Upcoming } from './upcoming';

declare module '../core/feature' {
  interface Feature {
    /** Lists what the feature has to come. Something that repeats is listed once, at its next time. */
    upcoming?: (view: View) => Upcoming[];
  }
}

declare module '../core/extensions' {
  interface World {
    events: EventsState;
  }
  interface FactKinds extends Readonly<typeof EVENT_FACTS> {}
  interface CampaignEntityKinds {
    pageEvents: z.infer<typeof pageEventsSchema>;
  }
}

export const calendarFeature: Feature = {
  version: 2,
  initialState: () => ({ events: { typed: new Map(), fired: new Map() } }),
  facts: EVENT_FACTS,
  listeners: { clock: forgetLaterFirings },
  moves: [SETTING, FIRING],
  campaignEntities: { pageEvents: pageEventsSchema },
  upcoming: upcomingEvents,
  nextStop: nextEventTime,
  beforeTimePasses(context, { from, time }) {
    if (time < from) storePageEvents(context, from);
  },
  afterTimePasses: fireEvents,

  linesInRows: (view, page) => eventsOnPage(view, page).map(({ index }) => index),
  remarkOnOpened: remarkOnEvents,
  mentions: ({ world }) =>
    [...world.events.typed.values()].flatMap(({ id, text }) =>
      eventToCome(world, id)
        ? { name: `The event “${withoutPageLinks(text)}”`, text, to: { kind: 'entry', id } }
        : [],
    ),
  deletionWords: (world, { id }) => eventToCome(world, id) && 'The event is called off.',
};
