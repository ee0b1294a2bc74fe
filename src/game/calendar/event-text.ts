import { DAY, dayOf, HOUR } from '../../engine/common';
import { withoutPageLinks } from '../../import/pages/links';
import { clockTime, counted, dayAndTime, joined, type Display } from '../core';
import type { DatedEvent, Schedule } from './event-state';

const repeatWords = (days: number): string => (days === 1 ? 'every day' : `every ${counted(days, 'day')}`);

/** Says when something falls, such as "Day 12, 6 am, and then every 7 days". */
export const scheduleWords = (time: number, everyDays?: number): string =>
  joined([dayAndTime(time), everyDays && `and then ${repeatWords(everyDays)}`]);

/** Says how far off a time is, such as "in 3 days" or "tomorrow at noon". */
export function waitWords(time: number, now: number): string {
  if (time <= now) return 'due now';
  const days = dayOf(time) - dayOf(now);
  const day = ['today', 'tomorrow'][days] ?? `in ${counted(days, 'day')}`;
  return days > 0 && time % DAY === 6 * HOUR ? day : `${day} at ${clockTime(time)}`;
}

/** Writes a date as the referee would type it. */
export const typedDate = (time: number, { everyDays }: Schedule): string =>
  joined([everyDays && `${repeatWords(everyDays)} from`, dayAndTime(time)], ' ');

/** The entry that sets an event has no words for the players, so they can never be shown it. */
export const settingDisplay = ({ text, everyDays }: Omit<DatedEvent, 'id'>, time: number): Display => ({
  panel: 'other',
  place: `For ${scheduleWords(time, everyDays)}`,
  headline: text,
  lines: [],
});

export const firingDisplay = ({ text, everyDays }: DatedEvent, due: number, now: number): Display => ({
  panel: 'other',
  place: joined(['Event', everyDays && repeatWords(everyDays), due < now && `due on ${dayAndTime(due)}`]),
  headline: text,
  players: { place: 'Event', headline: withoutPageLinks(text), starts: 'unseen' },
  lines: [],
});
