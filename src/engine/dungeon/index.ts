export { fill } from './blanks';
export { partPath } from './cast';
export type { Delving, DelvingInputs, WalkStep } from './delve';
export type { DoorInputs } from './explore';
export { withKeptWords } from './kept-words';
export { splitSecret } from './dressing';
export { layOut } from './lay-out';
export type { DressedRoom, Level, LevelRollInputs } from './level';
export { doingPath, type RoomMonster } from './monster-doing';
export { numberOf, numbersOn, renumbered, roomNumbered } from './numbers';
export {
  ownPath,
  withKeys,
  type ExactTreasure,
  type Keyed,
  type Placed,
  type PlacedCreature,
  type Valuable,
} from './placed';
export {
  DOOR_KINDS,
  holds,
  isBarrier,
  isUnfoundSecret,
  linksOf,
  middleOf,
  SQUARE_FEET,
  STEPS,
  stepsApart,
  walkingOrder,
  wallOf,
  withOpened,
  type Area,
  type Box,
  type Direction,
  type Link,
  type Door,
  type DoorKind,
  type Plan,
  type Square,
} from './plan';
export { DUNGEON_ROLLERS } from './rollers';
export { adviceOn, BARRIER_NAMES, type RoomLink } from './room-links';
export { seenPlan } from './seen';
export { entranceOf, stairsArea, withStairsDown } from './stairs';
export { MOST_ROOMS, type Room } from './stock';
export { areaOfRoom, exitsOf, findWay, sizeInWords, type Exit, type Way } from './ways';
