import { withLineStruckOut } from '../../import/pages/dated-lines';
import { withBody } from '../../import/pages/front-matter';
import { withoutPageLinks } from '../../import/pages/links';
import { changePage, pageToChange, pageWithId, setFields, type Page } from '../binder';
import { counted, type Move, type MoveContext, type Notice, type View } from '../core';
import { EVENT_PLACE } from './event-text';
import { nextDue } from './occurrences';
import { eventsOnPages, forgetEvent, type PageEvent } from './page-events';
import { eventToCome } from './typed-events';

// These moves call off events, and change how a page's dated lines count.

function strikeOutLine(context: MoveContext, { page, index }: PageEvent): void {
  const { body, name } = pageToChange(context, page);
  changePage(page, (text) => withBody(text, withLineStruckOut(body, index)))(context);
  context.tell(`The event is called off, and its line on ${name} is struck out.`);
}

/** Calls off an event, or ends one that repeats. */
export const callOffEvent =
  (id: string): Move =>
  (context) => {
    const onPage = eventsOnPages(context).find((event) => event.id === id);
    const event = onPage ?? eventToCome(context.world, id);
    if (!event) return context.tell('That event is no longer to come.');
    const words = `calling off “${withoutPageLinks(event.text)}”`;
    context.setUndoLabel(words);
    if (onPage) return strikeOutLine(context, onPage);
    context.logHidden('callOffEvent', EVENT_PLACE, words, { is: 'eventCalledOff', event: id });
    context.tell('The event is called off. Undo brings it back.');
  };

/** Makes a line such as "in 3 days: …" count from today, as if it had just been written. */
export const countFromToday =
  (id: string): Move =>
  (context) => {
    context.setUndoLabel('counting an event from today');
    forgetEvent(context, id);
  };

/** Says whether the dated lines of some pages are events, or only prose. */
export const switchEvents =
  (pages: string[], areOn: boolean): Move =>
  (context) => {
    context.setUndoLabel(areOn ? 'reading dates as events' : 'keeping dates as text');
    for (const page of pages)
      if (pageWithId(context, page)) setFields(page, { events: areOn ? undefined : 'off' })(context);
    if (!areOn) context.tell('Those dated lines are now only text, and none of them will stop the clock.');
  };

/** Files may hold an old campaign's diary, so the referee is told of their events and can refuse them all. */
export function remarkOnEvents(view: View, opened: Page[]): Notice | undefined {
  const ids = new Set(opened.map(({ id }) => id));
  const events = eventsOnPages(view).filter(
    (event) => ids.has(event.page) && nextDue(view.world, event) !== undefined,
  );
  if (events.length === 0) return undefined;
  const pages = [...new Set(events.map(({ page }) => page))];
  return {
    text: `${counted(events.length, 'dated line is', 'dated lines are')} now in Coming up.`,
    offers: [{ label: 'Keep the dates as text', move: switchEvents(pages, false) }],
  };
}
