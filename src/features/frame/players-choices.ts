import { isKnownToPlayers, showToPlayers } from '../../game/core';
import { momentOf } from '../../game/players';
import type { State } from '../../store/state';
import type { Store } from '../../store/store';
import type { Action } from './spec';

// These preferences control the players' window. They reach it because every browser tab shares preferences.

export const IS_OPEN = 'playersWindow';
export const IS_BLANK = 'playersBlank';
const SHOWN = 'playersShown';

export const isPlayersPref = (id: string): boolean => [IS_OPEN, IS_BLANK, SHOWN].includes(id);

export const isPlayersPage = (): boolean => new URLSearchParams(location.search).has('players');

export function openPlayersWindow(store: Store): void {
  if (!open('?players', 'players', 'popup,width=1280,height=720'))
    store.tell('The browser blocked the players’ window. Allow pop-ups for this page, and try again.');
}

export const toggleBlank = (store: Store): void => store.setPref(IS_BLANK, !store.getPref(IS_BLANK, false));

/** Identifies what the referee has chosen to show in the players' window. */
export interface ShownChoice {
  kind: 'entry' | 'lot';
  id: string;
}

/** Returns what the referee chose to show, unless play has moved on since that choice (see `momentOf`). */
export function shownToPlayers({ prefs, world }: State): ShownChoice | undefined {
  const chosen = Object(prefs.get(SHOWN)) as ShownChoice & { moment?: string };
  return chosen.moment === momentOf(world) ? chosen : undefined;
}

/**
 * Tests whether something is in the players' window now. An entry leaves it once the players are no longer
 * marked as knowing of it, which happens on Hide from players or on Undo.
 */
const isInWindow = (state: State, { kind, id }: ShownChoice): boolean =>
  shownToPlayers(state)?.id === id && (kind === 'lot' || isKnownToPlayers(state.world, id));

/** Shows something in the players' window, or hides it. Showing an entry also marks it as known to them. */
async function toggleShown(store: Store, { kind, id }: ShownChoice): Promise<void> {
  const state = store.getState();
  const isShown = isInWindow(state, { kind, id });
  const isNews = !isShown && kind === 'entry' && !isKnownToPlayers(state.world, id);
  const marking = isNews ? store.play(showToPlayers(id)) : undefined;
  store.setPref(SHOWN, isShown ? {} : { kind, id, moment: momentOf(state.world) });
  store.setPref(IS_BLANK, false);
  await marking;
  if (!isShown && !store.getPref(IS_OPEN, false))
    store.tell('It is in the players’ copy. To put it on a second screen too, click Players’ window.');
}

export const showPlayers = (state: State, choice: ShownChoice): Action => ({
  label: 'Show players',
  title: 'Put it in the players’ window, and in their printed copy',
  isOn: isInWindow(state, choice),
  run: (store) => toggleShown(store, choice),
});
