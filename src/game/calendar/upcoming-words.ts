import { DAY, HOUR } from '../../engine/common';
import { clockTime, joined } from '../core';
import type { Upcoming } from './upcoming';

const REPEATS: Record<number, string> = { 1: 'daily', 7: 'weekly', 14: 'fortnightly' };

/** Gives a row's hour, unless that is the usual 6 am, and how often it comes again: "noon · weekly". */
export const hintsOf = ({ time, everyDays }: Upcoming): string =>
  joined(
    [
      time % DAY !== 6 * HOUR && clockTime(time),
      everyDays && (REPEATS[everyDays] ?? `every ${everyDays} days`),
    ],
    ' · ',
  );
