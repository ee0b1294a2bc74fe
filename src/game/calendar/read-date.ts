import { LAST_DAY } from '../../import/pages/dates';
import { dayName, daysIn, type Calendar, type HasCalendar } from '../core';

/** Holds the number of a day, or else says why the date cannot be. */
export type DateReading = { day: number; problem?: undefined } | { day?: undefined; problem: string };

const NUMBER = String.raw`(?:the )?(\d{1,4})(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?: (?:of |in )?(?:the )?(?:year )?(\d{1,6}))?`;
const DAY_FIRST = new RegExp(String.raw`^(?:on )?(?:day )?${NUMBER} (?:day )?(?:of )?(\D+?)${YEAR}$`);
const MONTH_FIRST = new RegExp(String.raw`^(?:on )?(\D+?) ${NUMBER}${YEAR}$`);

/** No date is longer than this, so longer text is not searched. */
const LONGEST = 100;

/** Reduces a date or a month's name to what matters: no letter case, accents, emphasis or punctuation. */
export const bareWords = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, '')
    .replace(/[\s\p{P}|=]+/gu, ' ')
    .trim();

const monthKey = (name: string): string => bareWords(name).replace(/^the /, '').replaceAll(' ', '');

export const isSameMonth = (one: string, other: string): boolean => monthKey(one) === monthKey(other);

/** Reads a date as the days of its year that come before it. It returns undefined if no month is named. */
export function readDayOfYear(
  months: Calendar['months'],
  text: string,
): { daysBefore: number; year?: number; problem?: string } | undefined {
  const bare = text.length > LONGEST ? '' : bareWords(text);
  const [dayFirst, monthFirst] = [DAY_FIRST.exec(bare), MONTH_FIRST.exec(bare)];
  const [number, name = '', year] = dayFirst?.slice(1) ?? [monthFirst?.[2], monthFirst?.[1], monthFirst?.[3]];
  const index = months.findIndex((month) => isSameMonth(month.name, name));
  const [month, day] = [months[index], Number(number)];
  if (!month) return undefined;
  const isInMonth = day >= 1 && day <= month.days;
  return {
    daysBefore: daysIn(months.slice(0, index)) + day - 1,
    year: year === undefined ? undefined : Number(year),
    problem: isInMonth ? undefined : `${month.name} has no day ${day}. Its last is ${month.days}.`,
  };
}

/**
 * Reads "3 Rainmonth", "Rainmonth 3" or "3rd of Rainmonth" as the first such day that is not before `fromDay`.
 * A date with a year is that day, even if it has passed. It returns undefined for text that is no date in
 * the campaign's months.
 */
export function readDate(view: HasCalendar, text: string, fromDay: number): DateReading | undefined {
  const { calendar } = view.campaign;
  const date = calendar && readDayOfYear(calendar.months, text);
  if (!date) return undefined;
  if (date.problem) return { problem: date.problem };
  const [inFirstYear, length] = [date.daysBefore - calendar.daysBefore + 1, daysIn(calendar.months)];
  const years =
    date.year === undefined ? Math.ceil((fromDay - inFirstYear) / length) : date.year - (calendar.year ?? 1);
  const day = inFirstYear + years * length;
  return day >= 1 ? { day } : { problem: `That is before the campaign’s first day, ${dayName(view, 1)}.` };
}

/** A date with no year that passed at most this many days ago sets the clock back, and not a year on. */
const MOST_DAYS_BACK = 30;

/** Reads the day to set the clock to, which is a date, "Day 29" or a number alone. */
export function readClockDay(view: HasCalendar, text: string, today: number): DateReading {
  const number = Number(/^\s*(?:day)?\s*(\d+)\s*$/i.exec(text)?.[1]);
  const back = Math.min(MOST_DAYS_BACK, Math.floor(daysIn(view.campaign.calendar?.months ?? []) / 2));
  const reading = number ? { day: number } : readDate(view, text, Math.max(1, today - back));
  if (!reading) return { problem: `Write a date such as “${dayName(view, today)}”, or the number of a day.` };
  return (reading.day ?? 0) > LAST_DAY
    ? { problem: `The clock stops at ${dayName(view, LAST_DAY)}.` }
    : reading;
}
