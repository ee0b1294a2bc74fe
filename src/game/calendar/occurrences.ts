import { DAY, dayOf } from '../../engine/common';
import { firstTime, LAST_DAY, type DatedText } from '../../import/pages/dates';
import { dayName, type HasCalendar, type World } from '../core';
import type { DatedEvent, Firing, Schedule } from './event-state';
import { readClockDay, readDate } from './read-date';

/** Tests whether text that looks like a date is one in this campaign, as "Room 3: …" is not. */
export const isDate = (view: HasCalendar, { when: { monthDate } }: DatedText): boolean =>
  monthDate === undefined || readDate(view, monthDate, 1) !== undefined;

/** Works out when something that is written at `now` falls, or says why it cannot. */
export function scheduleOf(
  view: HasCalendar,
  { when, fault }: DatedText,
  now: number,
): Schedule | { fault: string } {
  const { day, problem = fault } = when.monthDate
    ? readClockDay(view, when.monthDate, dayOf(now))
    : { day: when.day, problem: undefined };
  if (problem) return { fault: problem };
  const first = firstTime({ ...when, day }, now);
  return dayOf(first) > LAST_DAY
    ? { fault: `The clock stops at ${dayName(view, LAST_DAY)}.` }
    : { first, everyDays: when.everyDays, since: now };
}

/** Returns the first time later than `after` at which something falls, if there is one. */
export function timeAfter({ first, everyDays }: Schedule, after: number): number | undefined {
  if (first > after) return first;
  const step = everyDays && everyDays * DAY;
  return step && first + (Math.floor((after - first) / step) + 1) * step;
}

export const lastFiring = ({ events }: World, event: string): Firing | undefined =>
  events.fired.get(event)?.at(-1);

/**
 * Returns when an event is next due. That is earlier than `now` only if the clock passed it on a machine that did
 * not have the event, and it then fires as soon as any time passes.
 */
export const nextDue = (world: World, event: DatedEvent, now = world.clock.time): number | undefined =>
  timeAfter(event, Math.max(lastFiring(world, event.id)?.due ?? -1, Math.min(event.since, now)));
