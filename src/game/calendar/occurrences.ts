import { DAY } from '../../engine/common';
import { firstTime, type When } from '../../import/pages/dates';
import type { World } from '../core';
import type { DatedEvent, Firing, Schedule } from './event-state';

export const scheduleOf = (when: When, now: number): Schedule => ({
  first: firstTime(when, now),
  everyDays: when.everyDays,
  since: now,
});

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
