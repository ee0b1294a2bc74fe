import { DAY, HOUR } from '../../engine/common';
import { nameKey } from '../../import/pages/links';
import { pageWithId, type Page } from '../binder';
import { clockTime, joined, selectionOf, type View } from '../core';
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

/** Returns the page on which something was written, unless its words already name that page. */
export function unnamedPageOf(view: View, { to, text }: Upcoming): Page | undefined {
  const page = pageWithId(view, selectionOf('page', to)?.id);
  return page && !nameKey(text).includes(nameKey(page.name)) ? page : undefined;
}
