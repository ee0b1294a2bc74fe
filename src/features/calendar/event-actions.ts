import { pageWithId, type Page } from '../../game/binder';
import { comingUp, datedLinesOn, hasEventsOff, isEventEntry, switchEvents } from '../../game/calendar';
import { factsIn, type Entry } from '../../game/core';
import type { State } from '../../store/state';
import { openPageAction } from '../binder';
import type { Actions } from '../frame';

/** Offers what can be done with an entry that sets or fires an event. */
export function eventActions({ view }: State, entry: Entry): Actions {
  if (!isEventEntry(entry)) return [];
  const [fired] = factsIn(entry, 'eventFired');
  const page = fired?.page && pageWithId(view, fired.page);
  const { cancel, everyDays, to } =
    comingUp(view).find(({ key }) => key === (fired?.event ?? entry.id)) ?? {};
  return [
    page && openPageAction(page),
    fired &&
      to?.kind === 'entry' && {
        label: 'Change it',
        title: 'Reword it, or move its next date',
        group: 'change',
        run: (store) => store.select(to),
      },
    cancel && {
      label: everyDays ? 'Stop repeating' : 'Call it off',
      prominence: 'low',
      run: (store) => store.play(cancel),
    },
  ];
}

export function datedPageActions({ view }: State, page: Page): Actions {
  const areOff = hasEventsOff(page);
  return [
    datedLinesOn(view, page.record).length > 0 && {
      label: areOff ? 'Read its dates as events' : 'Keep its dates as text',
      title: areOff ? undefined : 'None of its dated lines will stop the clock, which suits a diary',
      group: 'change',
      run: (store) => store.play(switchEvents([page.id], areOff)),
    },
  ];
}
