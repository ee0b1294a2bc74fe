export { closeDialog, openDialog, type OpenDialog } from './dialogs';
export { Glossed } from './glossed';
export { Bar, Notice } from './notice';
export { numberIn, NumberInput, setTyped, useTyped, withNumber, type PanelNumber } from './numbers';
export { Page, PlaceStage } from './place';
export {
  IS_BLANK,
  IS_OPEN,
  isPlayersPage,
  isPlayersPref,
  openPlayersWindow,
  shownToPlayers,
  toggleBlank,
  type ShownChoice,
} from './players-choices';
export { SaveMap } from './save-map';
export {
  FeaturesContext,
  Slot,
  useFeatures,
  type EntryProps,
  type LineProps,
  type ScreenFeature,
} from './screen-feature';
export { SelectionLink } from './selection-link';
export type { Sheet, SheetContent, Totals } from './sheet';
export { ShowButton } from './show-button';
export { actionsOf, type Action, type Command, type PanelSpec } from './spec';
export { showStage, toggleStage, toggleTallLog, useIsFighting, useStage, useTallLog } from './stage-state';
export { Stage } from './stage';
export { timePlayed } from './time-played';
