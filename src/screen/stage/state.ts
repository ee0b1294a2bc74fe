import type { Panel } from '../../display/form';
import { getPref, setPref, usePref } from '../store';

/** The panel whose place is on the stage, unless a fight has it. Empty while the result takes its room. */
export const useStage = (): string => usePref<string>('stage', '')[0];

export const showStage = (panel: Panel | ''): void => setPref('stage', panel);

export const toggleStage = (panel: Panel): void =>
  showStage(getPref<string>('stage', '') === panel ? '' : panel);

export const useTallLog = (): boolean => usePref<boolean>('tallLog', false)[0];

export const toggleTallLog = (): void => setPref('tallLog', !getPref('tallLog', false));
