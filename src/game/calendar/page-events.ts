import * as z from 'zod/mini';
import { datedLinesIn, type DatedLine } from '../../import/pages/dated-lines';
import type { When } from '../../import/pages/dates';
import { fieldOf, oncePer, pageOfRecord, pageWithId, type Page, type PageRecord } from '../binder';
import {
  campaignEntitySchema,
  canonical,
  entitiesOfKind,
  idFrom,
  isLive,
  likeness,
  liveEntity,
  searchable,
  type MoveContext,
  type View,
} from '../core';
import { scheduleSchema, type DatedEvent } from './event-state';
import { scheduleOf, timeAfter } from './occurrences';

// A line such as "in 3 days: …" counts from the day on which it was written, which its text does not say. Until the
// clock next moves, that day is today. So typing stores nothing, and a page's events are stored only as time passes.
// From then on, each dated line is matched to the stored event that it stands for.

/** `date` is the date as it was read, such as "3 days from now", in a form that can be compared. */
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
});

const recordId = (page: string): string => `${page} events`;

/** An event on a page. `index` is its line's place in the body. */
export type PageEvent = DatedEvent & StoredEvent & { page: string; index: number; isRelative: boolean };

/** A page with the field `events: off`, such as an old diary, has no events. */
export const hasEventsOff = (page: Page): boolean =>
  /^(off|no|none|false)$/i.test(fieldOf(page, 'events') ?? '');

export const datedLinesOn = oncePer((record: PageRecord): DatedLine[] =>
  datedLinesIn(pageOfRecord(record).body),
);

type SoundLine = DatedLine & { when: When; date: string; page: string };

const soundLinesOn = oncePer((record: PageRecord): SoundLine[] =>
  hasEventsOff(pageOfRecord(record))
    ? []
    : datedLinesOn(record).flatMap((line) =>
        'when' in line ? { ...line, date: canonical(line.when), page: record.id } : [],
      ),
);

const recordsWithDates = oncePer((entities: View['entities']): PageRecord[] =>
  (entities as readonly PageRecord[]).filter(
    (record) => record.note && isLive(record) && soundLinesOn(record).length > 0,
  ),
);

/** Two wordings with one date that share at least this much are taken for the same event. */
const ALIKE = 0.4;

function sameness(one: string, other: string): number {
  const [a, b] = [searchable(one), searchable(other)];
  return Math.max(likeness(one, other), a.includes(b) || b.includes(a) ? ALIKE : 0);
}

type Stored = StoredEvent & { page: string };

/** Pairs lines with stored events of the same date: first those with the same words, and then the most alike. */
function matched(lines: SoundLine[], stored: Stored[]): Map<SoundLine, Stored> {
  const [pairs, free] = [new Map<SoundLine, Stored>(), new Set(stored)];
  function pairOff(keyOf: (one: SoundLine | Stored) => string, isAlikeEnough: boolean): void {
    const waiting = new Map<string, Stored[]>();
    for (const event of free) waiting.set(keyOf(event), [...(waiting.get(keyOf(event)) ?? []), event]);
    const candidates = lines.flatMap((line) =>
      (pairs.has(line) ? [] : (waiting.get(keyOf(line)) ?? [])).map((event) => ({
        line,
        event,
        score: isAlikeEnough ? sameness(line.text, event.text) : 1,
      })),
    );
    for (const { line, event, score } of candidates.sort((a, b) => b.score - a.score)) {
      // A line with a day's number cannot be mistaken about its time, so any rewording of it is the same event.
      const isSame = score >= ALIKE || (line.when.day !== undefined && line.page === event.page);
      if (isSame && !pairs.has(line) && free.delete(event)) pairs.set(line, event);
    }
  }
  pairOff(({ page, date, text }) => page + date + text, false);
  pairOff(({ date, text }) => date + text, false);
  pairOff(({ page, date }) => page + date, true);
  pairOff(({ date }) => date, true);
  return pairs;
}

/** Lists of pages are kept for each view, and a move may add pages later, so it asks a view of its own. */
function isPageIn({
  game,
  library,
  campaign,
  world,
  entities,
  entity,
  creatureNote,
}: View): (id: string) => boolean {
  const view = { game, library, campaign, world, entities, entity, creatureNote };
  return (id) => pageWithId(view, id) !== undefined;
}

function readEvents(view: View, now: number, records: PageRecord[]): PageEvent[] {
  const lines = records.flatMap(soundLinesOn);
  const stored = entitiesOfKind(view, 'pageEvents').flatMap(({ page, events }) =>
    view.entity(page)?.deleted ? [] : events.map((event) => ({ ...event, page })),
  );
  const pairs = matched(lines, stored);
  return lines.flatMap((line) => {
    const { page, date, text, index, when } = line;
    const known = pairs.get(line);
    const schedule = known ?? scheduleOf(when, now);
    // A date that had passed when it was written, as in a diary, is only prose.
    if (!known && timeAfter(schedule, now) === undefined) return [];
    const id = known?.id ?? idFrom(page, date, text, index, now);
    return { ...schedule, id, page, date, text, index, isRelative: when.day === undefined };
  });
}

const lastRead = new WeakMap<View['entities'], { key: string; events: PageEvent[] }>();

/** Lists the events on all of a campaign's pages, including those that have happened. */
export function eventsOnPages(view: View, now = view.world.clock.time): PageEvent[] {
  const isPage = isPageIn(view);
  const records = recordsWithDates(view.entities).filter(
    ({ id, campaign }) => campaign === view.campaign.id && isPage(id),
  );
  if (records.length === 0) return [];
  const key = [now, ...records.map(({ id }) => id)].join();
  const known = lastRead.get(view.entities);
  const events = known?.key === key ? known.events : readEvents(view, now, records);
  lastRead.set(view.entities, { key, events });
  return events;
}

function storeEvents(context: MoveContext, page: string, all: StoredEvent[]): void {
  const events = all.map((event) => storedEventSchema.parse(event));
  const record = liveEntity(context, 'pageEvents', recordId(page));
  if (canonical(record?.events ?? []) === canonical(events)) return;
  const blank = { id: recordId(page), campaign: context.campaign.id, created: 0, stamps: {}, page };
  context.put('things', { is: 'pageEvents', ...blank, ...record, events });
}

/** Stores each page's events as they stand at `now`, the time that the clock is leaving. */
export function storePageEvents(context: MoveContext, now: number): void {
  const events = eventsOnPages(context, now);
  const before = entitiesOfKind(context, 'pageEvents').flatMap(({ page }) =>
    context.entity(page)?.deleted ? [] : page,
  );
  for (const page of new Set([...events.map((event) => event.page), ...before]))
    storeEvents(
      context,
      page,
      events.filter((event) => event.page === page),
    );
}

/** Nothing fell due while a page was deleted, so the events of one that is brought back are not late. */
export function resumeEvents(context: MoveContext, page: string): void {
  const { events = [] } = liveEntity(context, 'pageEvents', recordId(page)) ?? {};
  const since = context.world.clock.time;
  storeEvents(
    context,
    page,
    events.map((event) => ({ ...event, since })),
  );
}

/** Forgets when a line was written, so that it counts from now. */
export function forgetEvent(context: MoveContext, id: string): void {
  for (const { page, events } of entitiesOfKind(context, 'pageEvents'))
    storeEvents(
      context,
      page,
      events.filter((event) => event.id !== id),
    );
}
