import type { State } from '../../store/state';
import { getPref, getState, setPref } from '../store';

// What the referee has chosen for the players' window. Every tab follows these.

export const IS_OPEN = 'playersWindow';
export const IS_BLANK = 'playersBlank';
const SHOWN = 'playersShown';

export const isPlayersChoice = (id: string): boolean => [IS_OPEN, IS_BLANK, SHOWN].includes(id);

export const isPlayersPage = (): boolean => new URLSearchParams(location.search).has('players');

export const openPlayersWindow = (): unknown => open('?players', 'players', 'popup,width=1280,height=720');

export const toggleBlank = (): void => setPref(IS_BLANK, !getPref(IS_BLANK, false));

/** It is shown until the clock moves. */
export function shownToPlayers({ prefs, world }: State): string | undefined {
  const { id, time } = Object(prefs.get(SHOWN)) as { id?: string; time?: number };
  return time === world.time ? id : undefined;
}

export function toggleShown(id: string): void {
  setPref(SHOWN, shownToPlayers(getState()) === id ? {} : { id, time: getState().world.time });
  setPref(IS_BLANK, false);
}
