import type * as z from 'zod/mini';
import type { Feature, View } from '../core';
import { eventToCome, SETTING } from './event-moves';
import { EVENT_FACTS, forgetLaterFirings, type EventsState } from './event-state';
import { fireEvents, FIRING, nextEventTime, upcomingEvents } from './firing';
import { pageEventsSchema, resumeEvents, storePageEvents } from './page-events';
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
  afterPageChange(context, before, after) {
    if (after && !before) resumeEvents(context, after.id);
  },
  deletionWords: (world, entry) => eventToCome(world, entry) && 'The event is called off.',
};
