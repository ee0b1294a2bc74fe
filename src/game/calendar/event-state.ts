import * as z from 'zod/mini';
import { entryId, fact, gameTime, ONLY_ADDS, type EntryId, type Fact, type World } from '../core';

/** Says when an event falls: at `first`, and then perhaps again and again. */
export const scheduleSchema = z.object({
  first: gameTime,
  everyDays: z.optional(z.int().check(z.gte(1))),
  /** The event was written at this time, so it did not fall at any time until then. */
  since: gameTime,
});
export type Schedule = z.infer<typeof scheduleSchema>;

/** Something that is to happen. One that was typed under the log has the id of its entry, and no `page`. */
export interface DatedEvent extends Schedule {
  id: string;
  /** These are its words, which may have links to pages in them. */
  text: string;
  page?: string;
}

/** Records that an event, which was due at a time, has been put in the log. */
export interface Firing {
  due: number;
  entry: EntryId;
}

export interface EventsState {
  /** The events that were typed under the log, oldest first. */
  typed: Map<EntryId, DatedEvent & { isCalledOff?: true }>;
  /** The firings of each event in this line of play, by the event's id, oldest first. */
  fired: Map<string, Firing[]>;
}

const written = { text: z.string(), ...scheduleSchema.shape };

export const EVENT_FACTS = {
  eventSet: fact(
    written,
    ({ events }, { text, first, everyDays, since }, { id }) =>
      events.typed.set(id, { id, text, first, everyDays, since }),
    ONLY_ADDS,
  ),
  eventChanged: fact(
    { event: entryId, ...written },
    ({ events: { typed } }, { event: id, text, first, everyDays, since }) => {
      if (typed.has(id)) typed.set(id, { id, text, first, everyDays, since });
    },
    ONLY_ADDS,
  ),
  eventCalledOff: fact(
    { event: entryId },
    ({ events: { typed } }, { event: id }) => {
      const event = typed.get(id);
      if (event) typed.set(id, { ...event, isCalledOff: true });
    },
    ONLY_ADDS,
  ),
  eventFired: fact(
    { event: z.string(), due: gameTime, page: z.optional(z.string()) },
    ({ events: { fired } }, { event, due }, { id: entry }) =>
      fired.set(event, [...(fired.get(event) ?? []), { due, entry }]),
    ONLY_ADDS,
  ),
};

/** When the clock is set back, whatever fell after its new time is due again. */
export function forgetLaterFirings({ events }: World, { from, time }: Fact<'clock'>): void {
  if (time >= from) return;
  for (const [event, firings] of events.fired)
    events.fired.set(
      event,
      firings.filter(({ due }) => due <= time),
    );
}
