export { capitalised } from './capitalised';
export { grouped } from './grouped';
export { LIMITS, measure, tooManyDice, tooManyThrows, wholeNumber } from './limits';
export { DEFAULT_PARTY, type Member, type Party } from './party';
export { DEFAULT_SWITCHES, switchesOf, type Switched, type Switches } from './switches';
export {
  DAY,
  dayOf,
  HOUR,
  hourOf,
  isDark,
  PERIOD,
  PERIOD_NAMES,
  periodName,
  periodOf,
  ROUND,
  travelDayOf,
  type PeriodName,
  type Stopping,
} from './time';
export { spelled } from './spelled';
