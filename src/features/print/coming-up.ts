import { comingUp, hintsOf, unnamedPageOf } from '../../game/calendar';
import { dateOf, figure, joined, type View } from '../../game/core';
import { withoutLinks } from '../../import/pages/links';
import type { Totals } from '../frame';

const MOST_PRINTED = 10;

/** Lists the next things to come, and counts the rest. */
export function comingUpOnPaper(view: View): Totals {
  const all = comingUp(view);
  const rows: Totals = all
    .slice(0, MOST_PRINTED)
    .map((one) => [
      dateOf(view, one.time),
      joined([withoutLinks(one.text), hintsOf(one), unnamedPageOf(view, one)?.name], ' · '),
    ]);
  return all.length > MOST_PRINTED ? [...rows, ['Later', `${figure(all.length - MOST_PRINTED)} more`]] : rows;
}
