import * as z from 'zod/mini';
import { grouped } from '../../engine/common';
import type { PageRecord } from '../binder';
import {
  campaignEntitySchema,
  canonical,
  entitiesOfKind,
  fieldsOf,
  idFrom,
  liveEntity,
  optionalFlag,
  type MoveContext,
  type View,
} from '../core';
import { scheduleSchema, type DatedEvent } from './event-state';
import { matchLines } from './matching-lines';
import { scheduleOf, timeAfter } from './occurrences';
import { eventLinesOn, recordsWithDates, type PageLine } from './page-lines';

// A line such as "in 3 days: …" counts from the day on which it was written, which its text does not say. Until the
// clock next moves, that day is today. So typing stores nothing, and a page's events are stored only as time passes.
// From then on, each dated line is matched to the stored event that it stands for.

const storedEventSchema = z.object({
  id: z.string(),
  date: z.string(),
  text: z.string(),
  ...scheduleSchema.shape,
});
type StoredEvent = z.infer<typeof storedEventSchema>;

/** Holds the events that a page had when the clock last moved. */
export const pageEventsSchema = campaignEntitySchema('pageEvents', {
  page: z.string(),
  events: z.array(storedEventSchema),
  /** Time has passed while the page was deleted. If it is brought back, what fell meanwhile is not late. */
  wasDeleted: optionalFlag,
});

const recordId = (page: string): string => `${page} events`;

export type PageEvent = DatedEvent & Pick<PageLine, 'page' | 'date' | 'index' | 'isRelative'>;

const isDeleted = (view: View, page: string): boolean => view.entity(page)?.deleted === true;

function readEvents(view: View, now: number, records: PageRecord[]): PageEvent[] {
  const lines = records.flatMap((record) => eventLinesOn(view, record));
  const stored = entitiesOfKind(view, 'pageEvents').flatMap(({ page, events, wasDeleted }) =>
    isDeleted(view, page)
      ? []
      : events.map((event) => ({ ...event, page, since: wasDeleted ? now : event.since })),
  );
  const pairs = matchLines(lines, stored);
  return lines.flatMap((line) => {
    const { page, date, text, index, isRelative } = line;
    const known = pairs.get(line);
    const schedule = known ?? scheduleOf(view, line, now);
    // A date that had passed when it was written, as in a diary, is only prose.
    if ('fault' in schedule || (!known && timeAfter(schedule, now) === undefined)) return [];
    const id = known?.id ?? idFrom(page, date, text, index, now);
    return { ...schedule, id, page, date, text, index, isRelative };
  });
}

const lastRead = new WeakMap<View['entities'], { key: string; events: PageEvent[] }>();

/** Lists the events on all of a campaign's pages, including those that have happened. */
export function eventsOnPages(view: View, now = view.world.clock.time): PageEvent[] {
  const records = recordsWithDates(view);
  if (records.length === 0) return [];
  const key = canonical([now, view.campaign.calendar, records.map(({ id }) => id)]);
  const known = lastRead.get(view.entities);
  const events = known?.key === key ? known.events : readEvents(view, now, records);
  lastRead.set(view.entities, { key, events });
  return events;
}

export const eventsOnPage = (view: View, { id }: { id: string }): PageEvent[] =>
  eventsOnPages(view).filter(({ page }) => page === id);

/** Stores a page's events if they have changed, and returns whether they had. */
function storeEvents(context: MoveContext, page: string, all: StoredEvent[], wasDeleted?: boolean): boolean {
  const events = all.map((event) => fieldsOf(storedEventSchema.shape, event));
  const record = liveEntity(context, 'pageEvents', recordId(page));
  if (record?.wasDeleted === wasDeleted && canonical(record?.events ?? []) === canonical(events))
    return false;
  const blank = { id: recordId(page), campaign: context.campaign.id, created: 0, stamps: {}, page };
  context.put('things', { is: 'pageEvents', ...blank, ...record, events, wasDeleted });
  return true;
}

/** Stores each page's events as they stand at `now`, the time that the clock is leaving. */
export function storePageEvents(context: MoveContext, now: number): void {
  const current = grouped(eventsOnPages(context, now), ({ page }) => page);
  const before = new Map(entitiesOfKind(context, 'pageEvents').map(({ page, events }) => [page, events]));
  const changes = [...new Set([...current.keys(), ...before.keys()])].map((page) =>
    isDeleted(context, page)
      ? storeEvents(context, page, before.get(page) ?? [], true)
      : storeEvents(context, page, current.get(page) ?? []),
  );
  // The same move may go on to pass more time.
  if (changes.includes(true)) context.applyEntities();
}

/** Forgets when a line was written, so that it counts from now. */
export function forgetEvent(context: MoveContext, id: string): void {
  for (const { page, events, wasDeleted } of entitiesOfKind(context, 'pageEvents'))
    storeEvents(
      context,
      page,
      events.filter((event) => event.id !== id),
      wasDeleted,
    );
}
