import { DAY, dayOf, HOUR } from '../../engine/common';
import { withoutPageLinks } from '../../import/pages/links';
import { clockTime, counted, dateAndTime, dayAndTime, joined, type Display, type HasCalendar } from '../core';
import type { DatedEvent } from './event-state';

export const repeatWords = (days: number): string =>
  days === 1 ? 'every day' : `every ${counted(days, 'day')}`;

/** Says when something falls, such as "Day 12, 6 am, and then every 7 days". */
export const scheduleWords = (view: HasCalendar, time: number, everyDays?: number): string =>
  joined([dateAndTime(view, time), everyDays && `and then ${repeatWords(everyDays)}`]);

/** Says how far off a time is, such as "in 3 days" or "tomorrow at noon". */
export function waitWords(time: number, now: number): string {
  if (time <= now) return 'due now';
  const days = dayOf(time) - dayOf(now);
  const day = ['today', 'tomorrow'][days] ?? `in ${counted(days, 'day')}`;
  return days > 0 && time % DAY === 6 * HOUR ? day : `${day} at ${clockTime(time)}`;
}

/** Writes an event that is to come as the text that would set it. */
export const asTyped = (view: HasCalendar, { due, everyDays, text }: DatedEvent & { due: number }): string =>
  joined([everyDays && `${repeatWords(everyDays)} from`, `${dateAndTime(view, due)}:`, text], ' ');

/** The entry that sets an event has no words for the players, so they can never be shown it. */
export const settingDisplay = (
  view: HasCalendar,
  { text, everyDays }: Omit<DatedEvent, 'id'>,
  time: number,
): Display => ({
  panel: 'other',
  place: `For ${scheduleWords(view, time, everyDays)}`,
  headline: text,
  lines: [],
});

export const EVENT_PLACE = 'Event';

export const firingDisplay = ({ text, everyDays }: DatedEvent, due: number, now: number): Display => ({
  panel: 'other',
  place: joined([EVENT_PLACE, everyDays && repeatWords(everyDays), due < now && `due on ${dayAndTime(due)}`]),
  headline: text,
  players: { place: EVENT_PLACE, headline: withoutPageLinks(text), starts: 'unseen' },
  lines: [],
});
