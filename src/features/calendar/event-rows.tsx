import type { ReactElement, ReactNode } from 'react';
import { dayOf } from '../../engine/common';
import { pageWithId } from '../../game/binder';
import {
  countFromToday,
  eventsOnPage,
  lastFiring,
  nextDue,
  remarksOnDates,
  repeatWords,
  waitWords,
  type PageEvent,
} from '../../game/calendar';
import { joined, shortDateOf } from '../../game/core';
import { useStore, useView } from '../../store/context';
import { Button } from '../../ui/button';
import { LinkedText, PageRow } from '../binder';
import { SelectionLink, type PageProps } from '../frame';

function EventRow({ event }: { event: PageEvent }): ReactElement {
  const [store, view] = [useStore(), useView()];
  const { id, text, first, everyDays, since, isRelative } = event;
  const [due, firing, now] = [nextDue(view.world, event), lastFiring(view.world, id), view.world.clock.time];
  const state =
    due === undefined
      ? !firing && 'passed'
      : joined([waitWords(due, now), everyDays && repeatWords(everyDays)], ' · ');
  return (
    <PageRow label={shortDateOf(view, due ?? first)}>
      <div className="group first-letter:uppercase">
        <LinkedText text={text} />
        <span className="text-faint text-sm">
          {state && ` · ${state}`}
          {firing && (
            <>
              {' · '}
              <SelectionLink to={{ kind: 'entry', id: firing.entry }}>
                {everyDays ? `last on ${shortDateOf(view, firing.due)}` : 'happened'}
              </SelectionLink>
            </>
          )}
        </span>{' '}
        {isRelative && dayOf(since) !== dayOf(now) && (
          <Button
            look="small plain"
            className="on-hover font-sans"
            onClick={() => store.play(countFromToday(id))}
          >
            Count from today
          </Button>
        )}
      </div>
    </PageRow>
  );
}

/** Shows each of a page's events, and says why any dated line that might be meant for one is not. */
export function EventRows({ page }: PageProps): ReactNode {
  const view = useView();
  return (
    <>
      {eventsOnPage(view, page).map((event) => (
        <EventRow key={event.index} event={event} />
      ))}
      {remarksOnDates(view, page).map((remark) => (
        <PageRow key={remark} label="Dates">
          <span className="hint font-sans">{remark}</span>
        </PageRow>
      ))}
    </>
  );
}

/** Shows the same rows away from the page, as on a pin's card. */
export function EventRowsOf({ id }: { id: string }): ReactNode {
  const page = pageWithId(useView(), id);
  return page && <EventRows page={page} />;
}
