import { dequal } from 'dequal/lite';
import { changeSettings, dayName, figure, type Calendar, type Move } from '../core';
import { bareWords, isSameMonth, readDayOfYear } from './read-date';

type Month = Calendar['months'][number];

const MOST = { months: 60, days: 999, name: 30, text: 5000 };

/** With no months and no problem, days are only counted. */
export interface CalendarReading {
  calendar?: Calendar;
  problem?: string;
}

/** The heading of a pasted list or table has only these words. */
const HEADING = /^(?:(?:the|no|name|names|month|months|day|days|length|lengths|of|in|year|calendar) ?)+$/;

/** Strips list marks, a table's rules, emphasis and the word "days", and leaves names and numbers. */
const plainLine = (line: string): string =>
  line
    .replace(/[*_`#>•[\]"“”]/g, '')
    .replace(
      /^[\s|]*\d+(?:[.)]|st|nd|rd|th)?[\s|]+(?=\D*\p{L}\D*\d+\D*$)/u,
      (start, _: number, all: string) => (/[,;]/.test(all) && !/[.)]/.test(start) ? start : ''),
    )
    .replace(/(?<=^|[,;])\s*\d+[.)]\s+(?=\p{L})/gu, ' ')
    .replace(/(?<=\d)\s*(?:days?(?: long)?|d)\b/gi, '')
    .replace(/\s(?:has|is|lasts|with)\s+(?=\d)/gi, ' ');

const trimmed = (name: string): string =>
  name
    .replace(/^[\s|:=.()+–—-]+(?:and )?|[\s|:=.(–—-]+$/g, '')
    .replace(/[\s|]+/g, ' ')
    .trim();

/** Splits a line into names and numbers, in their order. */
const partsOf = (line: string): (string | number)[] =>
  plainLine(line)
    .split(/[,;]|(\d+(?:\.\d+)?)/)
    .map((part: string | undefined) => trimmed(part ?? ''))
    .filter((part) => bareWords(part) !== '')
    .map((part) => (/^\d/.test(part) ? Number(part) : part));

function faultIn({ name, days }: Month, earlier: Month[]): string | undefined {
  if (name.length > MOST.name) return `“${name.slice(0, MOST.name)}…” is longer than ${MOST.name} letters.`;
  if (/^(?:day|year)s?$/i.test(name)) return `A month cannot be called “${name}”.`;
  if (!Number.isInteger(days) || days < 1 || days > MOST.days)
    return `${name} must have a whole number of days, from 1 to ${MOST.days}.`;
  return earlier.some((month) => isSameMonth(month.name, name)) ? `${name} is there twice.` : undefined;
}

/** Reads months as people write them, such as "Rainmonth 30" or "Thaw: 28 days", on lines or between commas. */
function readMonths(text: string): Month[] | string {
  if (text.length > MOST.text)
    return `That is more than ${figure(MOST.text)} characters. List only the months.`;
  const parts = text.split('\n').flatMap((line) => (HEADING.test(bareWords(line)) ? [] : partsOf(line)));
  const months: Month[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const pair = parts.slice(index, index + 2);
    const name = pair.find((part) => typeof part === 'string');
    const days = pair.find((part) => typeof part === 'number');
    if (name === undefined) return `The number ${days} has no month. Write a month as “Rainmonth 30”.`;
    if (days === undefined)
      return `“${name.slice(0, MOST.name)}” has no length. Write a month as “Rainmonth 30”.`;
    const fault = faultIn({ name, days }, months);
    if (fault) return fault;
    months.push({ name, days });
  }
  return months.length > MOST.months ? `A year can have at most ${MOST.months} months.` : months;
}

/** Reads the referee's months, and the date of day 1, which may be left empty and may have a year. */
export function readCalendar(monthsText: string, firstDate: string): CalendarReading {
  const months = readMonths(monthsText);
  if (typeof months === 'string') return { problem: months };
  const [first] = months;
  if (!first) return {};
  if (!firstDate.trim()) return { calendar: { months, daysBefore: 0 } };
  const yearAlone = /^(?:year )?(\d{1,6})$/.exec(bareWords(firstDate))?.[1];
  const date = readDayOfYear(months, yearAlone ? `1 ${first.name} ${yearAlone}` : firstDate);
  if (!date) return { problem: `Write day 1 as a date in these months, such as “1 ${first.name} 1204”.` };
  const { daysBefore, year, problem } = date;
  return problem ? { problem } : { calendar: { months, daysBefore, ...(year !== undefined && { year }) } };
}

/** Writes a calendar as the two texts from which `readCalendar` reads it again. */
export const calendarTexts = (calendar: Calendar | undefined): [months: string, firstDate: string] => [
  calendar?.months.map(({ name, days }) => `${name} ${days}`).join('\n') ?? '',
  calendar && (calendar.daysBefore > 0 || calendar.year !== undefined)
    ? dayName({ campaign: { calendar } }, 1)
    : '',
];

/** Names the campaign's days by these months, or with none goes back to counting them. No time passes. */
export const setCalendar =
  (calendar: Calendar | undefined): Move =>
  (context) => {
    if (!dequal(calendar, context.campaign.calendar)) changeSettings('the months', { calendar })(context);
  };
