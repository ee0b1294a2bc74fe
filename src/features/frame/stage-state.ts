import type { Panel } from '../../game/core';
import { usePref, useSelector } from '../../store/context';
import type { Store } from '../../store/store';

/** Returns the panel whose place is on the stage when there is no fight, or '' if the stage is closed. */
export const useStage = (): string => usePref<string>('stage', '')[0];

export const showStage = (store: Store, panel: Panel | ''): void => store.setPref('stage', panel);

export const toggleStage = (store: Store, panel: Panel): void =>
  showStage(store, store.getPref<string>('stage', '') === panel ? '' : panel);

export const useTallLog = (): boolean => usePref<boolean>('tallLog', false)[0];

export const toggleTallLog = (store: Store): void =>
  store.setPref('tallLog', !store.getPref('tallLog', false));

/** A fight takes the stage, and the letter and digit keys, until it ends. */
export const useIsFighting = (): boolean => useSelector(({ world }) => world.fight.current !== undefined);
