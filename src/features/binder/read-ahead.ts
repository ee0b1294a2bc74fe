import { readAhead } from '../../game/binder';
import { entitiesOfKind } from '../../game/core';
import type { State } from '../../store/state';
import type { Store } from '../../store/store';

/** This many pages take a few milliseconds to read, which no click would notice. */
const AT_A_TIME = 40;

/** Reads the pages a few at a time, now and when more arrive, so that the first roll or search need not. */
export function readPagesAhead(store: Store): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function start({ view }: State): void {
    const unread = [...entitiesOfKind(view, 'page')];
    const step = (): void => {
      unread.splice(0, AT_A_TIME).forEach(readAhead);
      if (unread.length > 0) timer = setTimeout(step);
    };
    clearTimeout(timer);
    timer = setTimeout(step);
  }
  start(store.getState());
  store.state.subscribe((state, before) => {
    const isMany = state.entities.length - before.entities.length > AT_A_TIME;
    if (isMany || state.campaign.id !== before.campaign.id) start(state);
  });
}
