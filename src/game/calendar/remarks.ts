import { dayOf } from '../../engine/common';
import type { Page } from '../binder';
import { clockTime, type View } from '../core';
import { scheduleOf } from './occurrences';
import { eventsOnPage } from './page-events';
import { datedLinesOn, eventLinesOn, hasEventsOff, MOST_DATES_ON_A_PAGE } from './page-lines';

/** Says why some of a page's dated lines are not events. The lines of earlier days are a diary, and need no remark. */
export function remarksOnDates(view: View, page: Page): string[] {
  const now = view.world.clock.time;
  const count = datedLinesOn(view, page.record).length;
  if (count > 0 && hasEventsOff(page)) return ['This page’s dated lines are kept as text.'];
  const events = new Set(eventsOnPage(view, page).map(({ index }) => index));
  const remarks = eventLinesOn(view, page.record).flatMap((line) => {
    if (events.has(line.index)) return [];
    const schedule = scheduleOf(view, line, now);
    if ('fault' in schedule) return `A dated line is not an event. ${schedule.fault}`;
    return dayOf(schedule.first) === dayOf(now)
      ? `A line for ${clockTime(schedule.first)} today is not an event, because that time has come. Give it a later hour to make it one.`
      : [];
  });
  if (count > MOST_DATES_ON_A_PAGE)
    remarks.push(`Only the first ${MOST_DATES_ON_A_PAGE} dated lines of a page can be events.`);
  return [...new Set(remarks)];
}
