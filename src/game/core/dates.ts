import * as z from 'zod/mini';
import { dayOf } from '../../engine/common';
import { clockTime } from './words';

// The clock counts days from 1. A calendar only gives those days their names, so it can change at any time.

const atLeast = (least: number): z.ZodMiniInt => z.int().check(z.gte(least));

export const calendarSchema = z.object({
  months: z.array(z.object({ name: z.string(), days: atLeast(1) })).check(z.minLength(1)),
  /** This many days of the first year had passed before day 1. */
  daysBefore: atLeast(0),
  /** This is the number of the first year, if the referee gave one. */
  year: z.optional(atLeast(0)),
});
export type Calendar = z.infer<typeof calendarSchema>;

/** A view, a move's context and the store's state are all of this type. */
export interface HasCalendar {
  campaign: { calendar?: Calendar };
}

export const daysIn = (months: Calendar['months']): number => months.reduce((sum, { days }) => sum + days, 0);

/** Returns a day's place in its year, such as "3 Rainmonth", and how many years have turned since day 1. */
function placeInYear({ months, daysBefore }: Calendar, day: number): { words: string; years: number } {
  const [passed, length] = [daysBefore + day - 1, daysIn(months)];
  let left = passed % length;
  let name = '';
  for (const month of months) {
    name = month.name;
    if (left < month.days) break;
    left -= month.days;
  }
  return { words: `${left + 1} ${name}`, years: Math.floor(passed / length) };
}

/** Names a day: "Day 29", or with months "3 Rainmonth", "3 Rainmonth of year 2" or "3 Rainmonth 1204". */
export function dayName({ campaign: { calendar } }: HasCalendar, day: number): string {
  if (!calendar) return `Day ${day}`;
  const { words, years } = placeInYear(calendar, day);
  if (calendar.year !== undefined) return `${words} ${calendar.year + years}`;
  return years > 0 ? `${words} of year ${years + 1}` : words;
}

export const dateOf = (view: HasCalendar, time: number): string => dayName(view, dayOf(time));

export const dateAndTime = (view: HasCalendar, time: number): string =>
  `${dateOf(view, time)}, ${clockTime(time)}`;

/** Gives a date for a narrow column, with no year if it is in the clock's year. */
export function shortDateOf(
  view: HasCalendar & { world: { clock: { time: number } } },
  time: number,
): string {
  const { calendar } = view.campaign;
  if (!calendar) return dateOf(view, time);
  const { words, years } = placeInYear(calendar, dayOf(time));
  return years === placeInYear(calendar, dayOf(view.world.clock.time)).years ? words : dateOf(view, time);
}

/** Matches what `dayAndTime` writes, and a label that is only a day. */
const STORED_DATE = /\bDay (\d+)(?=, (?:noon|midnight|\d\d?(?::\d\d)? [ap]m))|^Day (\d+)$/g;

/** Stored words always count days, as in "Day 29, noon". This gives those days their present names. */
export const withDates = (view: HasCalendar, text: string): string =>
  view.campaign.calendar
    ? text.replace(STORED_DATE, (_, timed?: string, alone?: string) => dayName(view, Number(timed ?? alone)))
    : text;
