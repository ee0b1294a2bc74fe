export { isRestDue, turnsBelow } from './delving';
export {
  fightInRoom,
  force,
  light,
  listen,
  markSafe,
  nextTurn,
  openWithoutDice,
  rest,
  search,
  shutDoor,
} from './doings';
export {
  changeDoor,
  forgetDungeon,
  giveMap,
  pinDungeon,
  placeDungeon,
  placeInRoom,
  renameDungeon,
  rewriteRoom,
} from './edits';
export { addLevel, levelAt, stockPicture } from './extend';
export { dungeonFeature } from './feature';
export { findingsIn, isTicked, isTreasure, withTick, type Finding, type Ticks } from './key-findings';
export {
  layKey,
  levelsOfPage,
  numbersIn,
  takesKey,
  withoutRoomZero,
  type KeyMap,
  type PastedKey,
} from './key-laying';
export { addMap, isForPrintedMap } from './key-maps';
export { monsterFoundDisplay } from './key-text';
export { markMet, openDoor, ROOM_TREASURE } from './keys';
export {
  DOOR_NAMES,
  dressingPath,
  exitTo,
  exitWords,
  levelPlace,
  roomPath,
  secretPath,
  whereIn,
} from './level-text';
export { dungeonName, editOf, levelIn, levelOf, placeName, sitesOf, type Level } from './level';
export { passagesToWalk } from './passages';
export { isOwn, type Placing } from './placing';
export { planOfSpots } from './plan-schema';
export { restock } from './restock';
export { addToRoom, putInRoom, removeFromRoom, setNumberInRoom, setTrap, setTreasure } from './room-contents';
export {
  allLevels,
  canBePlaced,
  goalOf,
  isSpent,
  pageOfHeld,
  placementsOf,
  roomNamedBy,
  type RoomAt,
} from './room-pages';
export { exactWords } from './typed-treasure';
export { roomAsFound } from './room-copy';
export { roomLook } from './room-look';
export { marksOf, type RoomMarks } from './room-marks';
export {
  contentsOf,
  exploredAreas,
  holderOf,
  holdersOf,
  isLeftBehind,
  roomsIn,
  survivorsWords,
  type Contents,
} from './rooms';
export { isHidden, isStuck } from './route';
export { furnishingFields } from './schemas';
export { lastDoorIn, roomShown, type ShownRoom } from './shown-room';
export { mappedNow, type Sight } from './state';
export { whereabouts } from './whereabouts';
export { LEVEL, type LevelRequest } from './stocking';
export { STORY_PATH } from './story-text';
export { putParty, takeStairs, walkTo, walkToPassage, wayOut } from './walk';
export { dungeonPageId } from './remembered';
