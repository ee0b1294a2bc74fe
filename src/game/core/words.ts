import { dayOf, HOUR, hourOf, LIMITS } from '../../engine/common';

const NUMBERS = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export const figure = (value: number): string => NUMBERS.format(value).replace('-', '−');
export const signed = (value: number): string => `${value < 0 ? '' : '+'}${figure(value)}`;
export const gp = (value: number): string => `${figure(value)} gp`;

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

/** Rounds a distance to the nearest half. */
export const roughly = (distance: number): number => Math.round(distance * 2) / 2;

export const miles = (distance: number): string =>
  distance > 0 && roughly(distance) === 0 ? 'a few hundred yards' : counted(roughly(distance), 'mile');

export { capitalised as capital } from '../../engine/common';

export const lowerFirst = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/**
 * Truncates very long words, because a browser takes minutes to find line breaks in 100,000 dots. Writing
 * systems without spaces break anywhere, so they are left alone.
 */
export const breakable = (text: string): string =>
  text.replace(/[!-~·–—…]+/g, (word) =>
    word.length > LIMITS.word ? `${word.slice(0, LIMITS.word)}…` : word,
  );

type Maybe = string | false | 0 | undefined;

/** Joins the parts, skipping any that are falsy. */
export const joined = (parts: Maybe[], by = ', '): string => parts.filter(Boolean).join(by);

export function listed(parts: Maybe[]): string {
  const all = parts.filter(Boolean);
  return all.length < 2 ? all.join('') : `${all.slice(0, -1).join(', ')} and ${all.at(-1)}`;
}

export function clockTime(time: number): string {
  const [hour, minute] = [hourOf(time), time % HOUR];
  if (minute === 0 && hour % 12 === 0) return hour ? 'noon' : 'midnight';
  return `${hour % 12 || 12}${minute ? `:${String(minute).padStart(2, '0')}` : ''} ${hour < 12 ? 'am' : 'pm'}`;
}

/** Writes a time for the words that an entry stores. Whatever is drawn afresh uses `dateAndTime`. */
export const dayAndTime = (time: number): string => `Day ${dayOf(time)}, ${clockTime(time)}`;

export const span = (from: number, to: number): string =>
  `${clockTime(from)} to ${dayOf(to - 1) === dayOf(from) ? clockTime(to) : dayAndTime(to)}`;
