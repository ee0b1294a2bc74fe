import { DAY, HOUR } from '../../engine/common';
import { clockTime } from '../core';

const REPEATS: Record<number, string> = { 1: 'daily', 7: 'weekly', 14: 'fortnightly' };

/** Says how often something comes again, such as "weekly", or returns '' if it comes only once. */
export const repeatWords = (everyDays: number | undefined): string =>
  everyDays ? (REPEATS[everyDays] ?? `every ${everyDays} days`) : '';

/** Returns the time of day, or '' for 6 am, when anything falls that was given no hour. */
export const timeUnlessDawn = (time: number): string => (time % DAY === 6 * HOUR ? '' : clockTime(time));
