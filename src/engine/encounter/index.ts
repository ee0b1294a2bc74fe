export { isRooted, type Setting } from './circumstances';
export { rollClassed, type Classed } from './classed';
export {
  addDetails,
  comeUpon,
  meet,
  type Encounter,
  type Lair,
  type Meeting,
  type Particulars,
  type Squad,
} from './encounter';
export { rollFitting } from './fitting-row';
export { isHostile, plainHostility } from './hostility';
export type { MeetingInputs, Modifier, Reaction } from './reaction';
export { ENCOUNTER_ROLLERS, type PersonMeetingInputs } from './rollers';
export { rollSpeaker, type Named, type Speaker } from './speaker';
export type { Surprised } from './surprise';
