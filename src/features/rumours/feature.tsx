import { pageWithId, setFields } from '../../game/binder';
import { closeLooseEnd, isClosed, looseEndOfRumour, reopenLooseEnd } from '../../game/campaign';
import { factsIn, type View } from '../../game/core';
import { isMarkedFalse, tellingsOn, tellNow } from '../../game/rumours';
import { openPageAction } from '../binder';
import type { Action, ScreenFeature } from '../frame';
import { OutOfDate } from './out-of-date';
import { RumourRows } from './rumour-rows';

function settleAction(view: View, entry: string): Action | undefined {
  const end = looseEndOfRumour(view, entry);
  if (!end) return undefined;
  const isSettled = isClosed(view, end);
  return {
    label: isSettled ? 'Reopen' : 'Mark settled',
    title: isSettled ? 'Make it a loose end again' : 'Take it off the loose ends',
    prominence: 'low',
    run: (store) => store.play(isSettled ? reopenLooseEnd(end) : closeLooseEnd(end)),
  };
}

export const rumoursScreen: ScreenFeature = {
  slots: { pageRows: RumourRows, heading: OutOfDate },
  pageActions({ world }, page) {
    if (page.kind !== 'rumour') return [];
    const isFalse = isMarkedFalse(page);
    const truth = { truth: isFalse ? undefined : 'false', true: undefined, false: undefined };
    return [
      {
        label: tellingsOn(world, page).every(({ told }) => told.length > 0) ? 'Tell again' : 'Tell now',
        title: 'The party hears it, wherever it is',
        prominence: 'main',
        run: (store) => store.play(tellNow(page.id)),
      },
      {
        label: isFalse ? 'Mark it true' : 'Mark it false',
        title: 'The players are never told which it is',
        prominence: 'high',
        run: (store) => store.play(setFields(page.id, truth)),
      },
    ];
  },
  entryActions: ({ view }, entry) => [
    settleAction(view, entry.id),
    ...factsIn(entry, 'told').map((told): Action | undefined => {
      const page = pageWithId(view, told.page);
      return page && openPageAction(page);
    }),
  ],
};
