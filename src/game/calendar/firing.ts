import {
  isBeingRun,
  withDates,
  type Entry,
  type Fact,
  type MoveContext,
  type MoveDefinition,
  type View,
} from '../core';
import { callOffEvent } from './event-moves';
import type { DatedEvent } from './event-state';
import { firingDisplay } from './event-text';
import { nextDue, timeAfter } from './occurrences';
import { eventsOnPages, storePageEvents } from './page-events';
import { SETTING } from './typed-events';
import type { Upcoming } from './upcoming';

export const FIRING: MoveDefinition = {
  name: 'event',
  currentDisplay: ({ display }, view) =>
    view.campaign.calendar ? { ...display, place: withDates(view, display.place) } : display,
  // Without its fact, the event would be overdue and would fire again.
  reasonToKeep: () => 'The event has still happened.',
};

export const isFiring = ({ move }: Entry): boolean => move === FIRING.name;

/** Tests for an entry that sets or fires an event. Its headline is the referee's, and may have links in it. */
export const isEventEntry = (entry: Entry): boolean => isFiring(entry) || entry.move === SETTING.name;

const eventsOf = (view: View, now: number): DatedEvent[] => [
  ...[...view.world.events.typed.values()].filter(({ isCalledOff }) => !isCalledOff),
  ...eventsOnPages(view, now),
];

export const upcomingEvents = (view: View): Upcoming[] =>
  eventsOf(view, view.world.clock.time).flatMap((event): Upcoming[] => {
    const [{ id, text, everyDays, page }, time] = [event, nextDue(view.world, event)];
    if (time === undefined) return [];
    const to: Upcoming['to'] = page ? { kind: 'page', id: page } : { kind: 'entry', id };
    return [{ key: id, time, text, everyDays, to, cancel: callOffEvent(id) }];
  });

export function nextEventTime(view: View): number | undefined {
  const now = view.world.clock.time;
  const soonest = eventsOf(view, now).reduce((least, event) => {
    const due = nextDue(view.world, event);
    return Math.min(least, (due === undefined || due > now ? due : timeAfter(event, now)) ?? Infinity);
  }, Infinity);
  return soonest < Infinity ? soonest : undefined;
}

/** Logs every event that is due by the end of the time that `passing` has passed. */
export function fireEvents(context: MoveContext, { from, time }: Fact<'clock'>, passing: Entry): void {
  storePageEvents(context, from);
  const falling: { event: DatedEvent; due: number }[] = [];
  for (const event of eventsOf(context, from)) {
    let due = nextDue(context.world, event, from);
    for (; due !== undefined && due <= time; due = timeAfter(event, due)) falling.push({ event, due });
  }
  if (falling.length === 0) return;
  context.applyEntry(passing);
  const entries = falling
    .sort((a, b) => a.due - b.due)
    .map(({ event, due }) =>
      context.log({
        id: context.onceId(FIRING.name, event.id, `${due}`),
        move: FIRING.name,
        aside: true,
        time: Math.max(due, from),
        display: firingDisplay(event, due, from),
        facts: [{ is: 'eventFired', event: event.id, due, page: event.page }],
      }),
    );
  for (const entry of entries) context.applyEntry(entry);
  // An encounter or a room stays in the result, and has the events above it.
  if (!passing.hidden && isBeingRun(context.game, passing)) context.show(passing.id);
  else if (entries[0]) context.show(entries[0].id);
}
