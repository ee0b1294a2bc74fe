import type { ResultSelection, Tab } from '../../game/core';
import { usePref, useSelector } from '../../store/context';
import type { State } from '../../store/state';
import type { Store } from '../../store/store';
import type { Action } from './spec';

// The stage is the left side of the screen. It shows the open tab, or a fight.

declare module '../../store/state' {
  interface ScreenState {
    /** Holds the id of the fight in progress while the referee is looking at another tab. */
    fightSetAside: string;
    /** Holds what was selected when the referee opened the tab that is open. */
    selectedBeforeTab: ResultSelection;
  }
}

/** Returns what is on the stage: a tab's id, 'fight', or '' if the stage is closed. */
export function stageOf({ world, screen, prefs }: State): string {
  const fight = world.fight.current;
  return fight && screen.fightSetAside !== fight.id ? 'fight' : String(prefs.get('stage') ?? '');
}

export const useStage = (): string => useSelector(stageOf);

export const showFight = (store: Store): void => store.setScreen({ fightSetAside: undefined });

export function showTab(store: Store, tab: Tab): void {
  const state = store.getState();
  if (stageOf(state) !== tab) store.setScreen({ selectedBeforeTab: state.selected });
  store.setScreen({ fightSetAside: state.world.fight.current?.id });
  store.setPref('stage', tab);
}

/** Offers to open the tab that holds a map, unless it is open. */
export const openMapAction = (state: State, tab: Tab): Action | false =>
  stageOf(state) !== tab && {
    label: 'Open the map',
    prominence: 'high',
    run: (store) => showTab(store, tab),
  };

export const CLOSE_TAB = {
  label: 'Close this tab',
  title: 'Close the tab, and give the result its room',
  group: 'screen',
  keys: ['W'],
  run(store) {
    showFight(store);
    store.setPref('stage', '');
  },
} satisfies Action;

export const useTallLog = (): boolean => usePref<boolean>('tallLog', false)[0];

export const toggleTallLog = (store: Store): void =>
  store.setPref('tallLog', !store.getPref('tallLog', false));

/**
 * Tests whether a fight is in progress. While one is, letters and digits type orders and are not shortcuts.
 */
export const useIsFighting = (): boolean => useSelector(({ world }) => world.fight.current !== undefined);
