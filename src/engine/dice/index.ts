export {
  chooseAmong,
  createDice,
  limited,
  oneOf,
  type Chance,
  type Dice,
  type Name,
  type RowLookup,
} from './dice';
export { isWithin, join } from './path';
export { fewestTimes, type SeenRows } from './repeats';
export { RecordedDice, Recorder, type Given, type Throw } from './recorder';
