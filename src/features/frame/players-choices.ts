import { isKnownToPlayers, markSeen } from '../../game/core';
import { momentOf } from '../../game/players';
import type { State } from '../../store/state';
import type { Store } from '../../store/store';

// What the referee has chosen for the players' window. Every tab follows these.

export const IS_OPEN = 'playersWindow';
export const IS_BLANK = 'playersBlank';
const SHOWN = 'playersShown';

export const isPlayersChoice = (id: string): boolean => [IS_OPEN, IS_BLANK, SHOWN].includes(id);

export const isPlayersPage = (): boolean => new URLSearchParams(location.search).has('players');

export const openPlayersWindow = (): unknown => open('?players', 'players', 'popup,width=1280,height=720');

export const toggleBlank = (store: Store): void => store.setPref(IS_BLANK, !store.getPref(IS_BLANK, false));

/** What the referee has put in the players' window by hand. */
export interface ShownChoice {
  kind: 'entry' | 'lot';
  id: string;
}

export function shownToPlayers({ prefs, world }: State): ShownChoice | undefined {
  const chosen = Object(prefs.get(SHOWN)) as ShownChoice & { moment?: string };
  return chosen.moment === momentOf(world) ? chosen : undefined;
}

/** The players know of an entry from the moment that it is shown to them. */
export function toggleShown(store: Store, { kind, id }: ShownChoice): void {
  const state = store.getState();
  const isShown = shownToPlayers(state)?.id === id;
  if (!isShown && kind === 'entry' && !isKnownToPlayers(state.world, id)) void store.play(markSeen(id, true));
  store.setPref(SHOWN, isShown ? {} : { kind, id, moment: momentOf(state.world) });
  store.setPref(IS_BLANK, false);
}
