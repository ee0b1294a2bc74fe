import { readDatedLine } from '../../import/pages/dated-lines';
import { readDated } from '../../import/pages/dates';
import { withoutPageLinks } from '../../import/pages/links';
import {
  checkedText,
  dateAndTime,
  type Move,
  type MoveContext,
  type MoveDefinition,
  type View,
  type World,
} from '../core';
import type { DatedEvent } from './event-state';
import { EVENT_PLACE, scheduleWords, settingDisplay } from './event-text';
import { isDate, nextDue, scheduleOf, timeAfter } from './occurrences';

// These functions read, set and change the events that are typed under the log.

function logChange(context: MoveContext, event: string, changed: Omit<DatedEvent, 'id'>): void {
  const { text, first, everyDays, since } = changed;
  const fact = { is: 'eventChanged', event, text, first, everyDays, since } as const;
  context.logHidden('changeEvent', EVENT_PLACE, 'the change to it', fact);
}

export const SETTING: MoveDefinition = {
  name: 'setEvent',
  currentDisplay({ id, display }, view) {
    const event = view.world.events.typed.get(id);
    if (!event) return display;
    const now = settingDisplay(view, event, timeAfter(event, event.since) ?? event.first);
    return event.isCalledOff ? { ...now, place: `${now.place} (called off)` } : now;
  },
  // An event that repeats did not fall while it was deleted, so it goes on from its next date.
  afterReturn(context, { id }) {
    context.applyAllEntries();
    const [event, now] = [eventToCome(context.world, id), context.world.clock.time];
    if (event?.everyDays && event.due <= now) logChange(context, id, { ...event, since: now });
  },
};

/** Returns the event that an entry set, if it is still to come, with the time at which it is next due. */
export function eventToCome(world: World, id: string): (DatedEvent & { due: number }) | undefined {
  const event = world.events.typed.get(id);
  const due = event && !event.isCalledOff ? nextDue(world, event) : undefined;
  return event && due !== undefined ? { ...event, due } : undefined;
}

interface NewEvent {
  is: 'event';
  event: Omit<DatedEvent, 'id' | 'page'>;
  due: number;
}

export type EventReading = NewEvent | { is: 'bad event' | 'past date'; fault: string };

/** Reads typed text as an event. It returns undefined if the text does not start with a date. */
export function readEvent(view: View, typed: string): EventReading | undefined {
  const [hasMonths, now] = [view.campaign.calendar !== undefined, view.world.clock.time];
  // A line that is pasted from a page has its marks, and any other is kept exactly as it was typed.
  const dated = (/^\s*[-*_+]/.test(typed) ? readDatedLine : readDated)(typed, hasMonths);
  if (!dated || !isDate(view, dated)) return undefined;
  const schedule = scheduleOf(view, dated, now);
  if ('fault' in schedule) return { is: 'bad event', fault: schedule.fault };
  const due = timeAfter(schedule, now);
  if (due !== undefined) return { is: 'event', event: { text: dated.text, ...schedule }, due };
  const passed = schedule.first === now ? 'is now' : 'has passed';
  return { is: 'past date', fault: `${dateAndTime(view, schedule.first)} ${passed}.` };
}

function checkedEvent(view: View, typed: string): NewEvent {
  const reading = readEvent(view, checkedText('note', typed));
  if (reading?.is === 'event') return reading;
  throw new RangeError(
    reading?.fault ?? 'Write an event as “day 12: the flood” or “in 3 days: plate is ready”.',
  );
}

/** Sets an event from text such as "in 3 days: plate is ready". */
export const addEvent =
  (typed: string): Move =>
  (context) => {
    const { event, due } = checkedEvent(context, typed);
    const display = settingDisplay(context, event, due);
    context.setUndoLabel(`setting the event “${withoutPageLinks(event.text)}”`);
    context.present(
      context.log({ move: SETTING.name, aside: true, display, facts: [{ is: 'eventSet', ...event }] }),
    );
  };

/** Gives a typed event other words, or another date. */
export const changeEvent =
  (id: string, typed: string): Move =>
  (context) => {
    const before = eventToCome(context.world, id);
    if (!before) throw new Error('That event is no longer to come.');
    const { event, due } = checkedEvent(context, typed);
    // An event that is only reworded keeps its earlier dates, which are due again if the clock is set back.
    const schedule = due === before.due && event.everyDays === before.everyDays ? before : event;
    context.setUndoLabel('the change to an event');
    logChange(context, id, { ...schedule, text: event.text });
    context.tell(`The event is set for ${scheduleWords(context, due, event.everyDays)}.`);
  };
