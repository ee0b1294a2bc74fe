export { definite, indefinite, isProperName, lowerThe, lowerUnlessName } from './articles';
export {
  blockingKindsChanged,
  entriesAfter,
  entriesAround,
  movesInTheWay,
  resolveBlockingMoves,
} from './blocking-moves';
export { campaignEntitySchema, entitiesOfKind, liveEntity, type CampaignEntity } from './campaign-entities';
export { corrections } from './corrections';
export { canOpen, currentDisplay, currentHeading, hasRow } from './current-display';
export type { DisplayContext } from './display-context';
export {
  allLines,
  displaySchema,
  isRolled,
  lineSchema,
  nameOf,
  plainDisplay,
  playersLines,
  type Display,
  type Line,
  type Panel,
  type Tab,
} from './display';
export type { SelectionKinds, World } from './extensions';
export { addToHistory, fact, factsIn, ONLY_ADDS, type Fact } from './facts';
export type { Feature, PlaceName } from './feature';
export { followUp, rolledEntityOf } from './follow-up';
export { FORMAT, type Dataset } from './format';
export { Game } from './game';
export { withIds } from './identity';
export { canonical, idFrom } from './ids';
export { entryInView } from './in-view';
export { likeness } from './likeness';
export { setAsLoser } from './losers';
export { noteOnLine, markEntry, markSeen, revealing, showToPlayers } from './marks';
export { memo } from './memo';
export type { Backup } from './merge/backup';
export {
  campaignsIn,
  eraseCampaign,
  hasDice,
  picturesHeldBy,
  picturesOf,
  storedCampaign,
  writeCampaign,
} from './merge/campaign-data';
export {
  announceSplits,
  lineAfterChanges,
  lineWords,
  setApartBy,
  splitsIn,
  type Split,
} from './merge/splits';
export { lacksOtherFiles } from './merge/merge-campaign';
export type { Choice } from './merge/parting';
export { factsOfAct } from './merge/compare-play';
export { copyChanges, latestIn, takeIn, takeInUnasked } from './merge/take-in';
export { MoveContext, type Move, type Notice } from './move-context';
export type { MoveOutcome } from './move-outcome';
export { OWN_PACK, withoutRulings, withOwnTables } from './own-tables';
export { asLogged } from './past';
export { projectionOf, withEntries, type Checkpoint, type WorldProjection } from './projection';
export {
  EAGER_STORES,
  isDiceOrPicture,
  isLazy,
  STORES,
  type Change,
  type EagerStore,
  type LazyStore,
  type Records,
  type StoreName,
} from './record-kinds';
export { NotLoaded, type EagerRecordReader, type MissingRecords, type RecordReader } from './record-reader';
export { isShowingBrought, putWithBrought } from './brought';
export { bringBack, deleteEntry } from './remove';
export { repairOnOpen, repairOrphans, setAside, type Unreadable } from './repair';
export { replay } from './replay';
export { rerollLine, rerollThrow, reviseEntry, setTotal, withInputs } from './revise';
export {
  firstId,
  heldAt,
  heldIn,
  isBeingRun,
  isWaiting,
  rolledEntitySchema,
  waitsIn,
  type Held,
  type NewRolledEntity,
  type RolledEntity,
} from './rolled-entities';
export {
  defineRoll,
  effectsOf,
  logRoll,
  roll,
  rollOf,
  throwDice,
  type MoveDefinition,
  type RollDefinition,
  type RollEffects,
} from './rolls';
export {
  asideSchema,
  byAge,
  entryId,
  fieldsOf,
  gameTime,
  idSchema,
  isInForce,
  isLive,
  isoDay,
  optionalFlag,
  optionalText,
  rollSchema,
  type Campaign,
  type CampaignId,
  type Entry,
  type EntryId,
  type Session,
  type SessionId,
  type Version,
} from './schemas';
export { holdsWords, isFiller, matches, searchable, wordsOf } from './search-words';
export { selectionOf, type ResultSelection } from './selection';
export { horizonOf, sessionsOf } from './sessions';
export { changeSettings, FIRST_CAMPAIGN, openCampaign, startCampaign } from './start-play';
export { followUpOf, isFollowedUp, isKnownToPlayers, noteKey, type PlayableEntry } from './state';
export { describeThrow, diceName, throwsByLine } from './throws';
export { checkedText, checkLength, MOST_TEXT, nameFrom } from './typed-text';
export {
  joinedSteps,
  lastUndoneIn,
  newestIn,
  redoLastUndone,
  revert,
  undoNewest,
  type UndoStep,
} from './undo';
export { faultIn, isTooDeep, keptAside, TOO_DEEP } from './unreadable';
export { unstamped } from './versioning';
export type { Settings, View, ViewWithSettings } from './view';
export {
  breakable,
  capital,
  clockTime,
  counted,
  dayAndTime,
  figure,
  gp,
  joined,
  listed,
  lowerFirst,
  miles,
  roughly,
  signed,
  span,
} from './words';
export {
  dateAndTime,
  dateOf,
  dayName,
  daysIn,
  shortDateOf,
  withDates,
  type Calendar,
  type HasCalendar,
} from './dates';
export { diceSource } from './seen-rows';
