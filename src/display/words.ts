import type { Group } from '../engine/encounter/group';
import { dayOf, HOUR, hourOf } from '../engine/time';

const NUMBERS = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export const figure = (value: number): string => NUMBERS.format(value).replace('-', '−');
export const signed = (value: number): string => `${value < 0 ? '' : '+'}${figure(value)}`;
export const gp = (value: number): string => `${figure(value)} gp`;

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

export const miles = (distance: number): string => counted(Math.round(distance * 100) / 100, 'mile');

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const small = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

type Maybe = string | false | 0 | undefined;

/** Joins whichever parts there are. */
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

export const dayAndTime = (time: number): string => `Day ${dayOf(time)}, ${clockTime(time)}`;

export const span = (from: number, to: number): string =>
  `${clockTime(from)} to ${dayOf(to - 1) === dayOf(from) ? clockTime(to) : dayAndTime(to)}`;

export const date = (when: number): string =>
  new Date(when).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', year: 'numeric' });

function pluralOf(name: string): string {
  // A referee's "Ape, carnivorous" or "Wolves" is better left alone than mangled.
  if (/[,)]|[^su]s$/.test(name)) return name;
  if (/(s|x|z|ch|sh)$/.test(name)) return `${name}es`;
  return /[^aeiou]y$/.test(name) ? `${name.slice(0, -1)}ies` : `${name.replace(/(l)f$/, '$1ve')}s`;
}

/** "3 giant frogs", "23 Saan". */
export function heads({ name, count, kind, hd, creature }: Group): string {
  const word = count === 1 ? name : (creature.plural ?? pluralOf(name));
  const proper = (kind === 'people' && hd === undefined) || /\p{Lu}/u.test(name.slice(1));
  return `${figure(count)} ${proper ? word : small(word)}`;
}
