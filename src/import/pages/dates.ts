import { DAY, HOUR } from '../../engine/common';

// These functions read the date at the start of a line such as `day 12, 9 pm: the flood`.

/** Says when an event first falls, and whether it comes again. It has one of its first four fields. */
export interface When {
  day?: number;
  /** These words, such as "3 Rainmonth", are a date only if the campaign has such a month. */
  monthDate?: string;
  inDays?: number;
  inMinutes?: number;
  /** This is the time of day, in minutes after midnight. */
  at?: number;
  everyDays?: number;
}

/** Holds a date and the words that follow it. */
export interface DatedText {
  when: When;
  text: string;
  /** This says why the date can be no event's, such as "every 0 days". */
  fault?: string;
}

/** The clock can be set to no later day, and no event waits for longer. */
export const LAST_DAY = 99_999;

const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const DAYS_IN: Record<string, number> = { day: 1, night: 1, week: 7, fortnight: 14 };
const HOURS_NAMED: Record<string, number> = { midnight: 0, dawn: 6, noon: 12, midday: 12, dusk: 18 };
const DAWN = 6 * HOUR;

const NUMBER = String.raw`-?\d+(?:,\d{3})*(?:\.\d+)?`;
const COUNT = `(?:${NUMBER}|an?|other|${NUMBER_WORDS.join('|')})`;
const DAYS = '(?:day|night|week|fortnight)';
const DAY_NUMBER = String.raw`day *(?<day>\d+(?:,\d{3})*)`;
const TIME = String.raw`(?:(?<named>${Object.keys(HOURS_NAMED).join('|')})|(?<hour>\d{1,2})(?:[:.](?<minute>\d\d)|(?= ?[ap]\.?m))(?: ?(?<half>[ap])\.?m\.?)?)`;

const sticky = (source: string): RegExp => new RegExp(source.replaceAll(' ', String.raw`\s`), 'iy');

const REPEAT = sticky(
  String.raw`(?:(?:every|each) +(?:(?<count>${COUNT}) *)?(?<unit>${DAYS})s?|(?<adverb>daily|weekly|fortnightly))\b`,
);
const FROM = sticky(',? +(?:from|starting)(?: +(?:from|on))? +');
const FIRST_DAY = sticky(
  String.raw`(?:(?:on +)?${DAY_NUMBER}|(?<near>today|tonight|tomorrow|next +week)|in +(?<count>${COUNT}) *(?<unit>${DAYS}|hour|minute)s?(?:['’]s? +time)?)\b`,
);
const AT = sticky(`(?: *[,–—-] *| +)(?:at +|@ *)?${TIME}`);
const COLON = sticky(' *[:：]');
const DASH = sticky('(?: +--? +| *[–—] *)');
const MONTH_DATE = sticky(
  String.raw`(?<monthDate>[^:：\d]{0,40}\d[^:：]{0,60}?)(?=(?:${AT.source})?(?:${COLON.source}|${DASH.source}))`,
);

/** Matches a date in units that no event can have, so that the referee is told and does not wait for it in vain. */
const OTHER_UNITS = new RegExp(
  String.raw`^(?:(?:every|each) +(?:${COUNT} *)?(?:round|turn|minute|hour|month|year)s?|hourly|monthly|yearly|in +${COUNT} *(?:round|turn|month|year)s?|next +(?:month|year)) *[:：]\s*(?<text>\S.*)`,
  'is',
);

/** Text is searched for a date only if a colon or a dash comes within this many characters. */
const LONGEST_DATE = 120;
const SEPARATOR = /[:：–—-]/;

type Groups = Partial<Record<string, string>>;

function countOf(typed = 'a'): number {
  const word = typed.toLowerCase();
  if (/\d/.test(word)) return Number(word.replaceAll(',', ''));
  return word === 'other' ? 2 : NUMBER_WORDS.indexOf(word) + 1 || 1;
}

const daysOf = ({ count, unit, adverb }: Groups): number =>
  countOf(count) * (DAYS_IN[(unit ?? adverb ?? '').toLowerCase().replace(/ly$/, '')] ?? 1);

/** Returns the minutes after midnight, or NaN if there is no such time. */
function timeOfDay({ named, hour, minute = '0', half }: Groups): number {
  if (named) return (HOURS_NAMED[named.toLowerCase()] ?? NaN) * HOUR;
  const [hours, minutes] = [Number(hour), Number(minute)];
  if (minutes >= HOUR || (half ? hours < 1 || hours > 12 : hours > 23)) return NaN;
  return (half ? (hours % 12) + (/p/i.test(half) ? 12 : 0) : hours) * HOUR + minutes;
}

function whenOf(repeat: Groups | undefined, first: Groups | undefined, time: Groups | undefined): When {
  const [near, unit] = [first?.near?.toLowerCase(), first?.unit?.toLowerCase()];
  const isAtNight = near === 'tonight' || repeat?.unit?.toLowerCase() === 'night';
  const at = time ? timeOfDay(time) : isAtNight ? 18 * HOUR : DAWN;
  const everyDays = repeat && daysOf(repeat);
  // "Every day at 9 pm" may start today.
  if (!first) return { inDays: everyDays === 1 && (time || isAtNight) ? 0 : everyDays, at, everyDays };
  if (first.monthDate) return { monthDate: first.monthDate, at, everyDays };
  if (first.day) return { day: countOf(first.day), at, everyDays };
  if (unit === 'hour' || unit === 'minute')
    return { inMinutes: countOf(first.count) * (unit === 'hour' ? HOUR : 1), everyDays };
  if (!near) return { inDays: daysOf(first), at, everyDays };
  if (near.startsWith('next')) return { inDays: 7, at, everyDays };
  // Tonight's small hours, and today's midnight, belong to tomorrow's date.
  const isTomorrow = near === 'tomorrow' || at === 0 || (near === 'tonight' && at < DAWN);
  return { inDays: Number(isTomorrow), at, everyDays };
}

function faultIn({ day, inDays, inMinutes, at, everyDays }: When): string | undefined {
  const last = LAST_DAY.toLocaleString('en');
  const isBeyond = (value: number | undefined, least: number, most = LAST_DAY): boolean =>
    value !== undefined && !(Number.isInteger(value) && value >= least && value <= most);
  if (isBeyond(everyDays, 1)) return `An event repeats after a whole number of days, from 1 to ${last}.`;
  if (isBeyond(day, 1)) return `The days run from 1 to ${last}.`;
  if (isBeyond(inDays, 0) || isBeyond(inMinutes, 0, LAST_DAY * DAY))
    return `An event is a whole number of days or minutes ahead, and ${last} days at most.`;
  return Number.isNaN(at) ? 'There is no such time of day. Write it as 9 pm, 21:30 or noon.' : undefined;
}

function readWith(firstDay: RegExp, line: string): DatedText | undefined {
  let end = 0;
  function take(pattern: RegExp): Groups | undefined {
    pattern.lastIndex = end;
    const match = pattern.exec(line);
    if (match) end = pattern.lastIndex;
    return match ? (match.groups ?? {}) : undefined;
  }
  const repeat = take(REPEAT);
  const early = repeat && take(AT);
  const hasFirst = !repeat || take(FROM);
  const first = hasFirst ? take(firstDay) : undefined;
  if (hasFirst && !first) return undefined;
  const time = early ?? take(AT);
  const date = line.slice(0, end);
  const hasColon = take(COLON);
  // Prose also has dashes, as in "Every day - rain or shine - he walks" and "Day 3 - 5: travel".
  if (!hasColon && !(/\d/.test(date) && take(DASH) && !/^(day\s*)?\d+\s*[:–—-]/i.test(line.slice(end))))
    return undefined;
  const text = line.slice(end).trim();
  if (!/[^\s\p{P}\p{Cf}]/u.test(text)) return undefined;
  const when = whenOf(repeat, first, time);
  const fault = faultIn(when);
  return { text, when, ...(fault && { fault }) };
}

function readOtherUnits(line: string): DatedText | undefined {
  const text = OTHER_UNITS.exec(line)?.groups?.text;
  const fault = /^(in|next)/i.test(line)
    ? 'Give the wait in minutes, hours, days or weeks, as in “in 30 days”.'
    : 'An event repeats in days or weeks, as in “every 30 days”.';
  return text === undefined ? undefined : { text, when: {}, fault };
}

/** Reads a date and the words after it, or returns undefined if the text is anything else. */
export function readDated(typed: string, hasMonths = false): DatedText | undefined {
  const line = typed.trim();
  if (!SEPARATOR.test(line.slice(0, LONGEST_DATE))) return undefined;
  return (
    readWith(FIRST_DAY, line) ?? readOtherUnits(line) ?? (hasMonths ? readWith(MONTH_DATE, line) : undefined)
  );
}

/** Returns the game time at which something first falls, if it was written at the time `written`. */
export function firstTime({ day, inDays = 0, inMinutes, at = 0 }: When, written: number): number {
  if (inMinutes !== undefined) return written + inMinutes;
  return (day === undefined ? Math.floor(written / DAY) + inDays : day - 1) * DAY + at;
}
