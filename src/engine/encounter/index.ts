export { rollClassed, type Classed } from './classed';
export {
  comeUpon,
  meet,
  type Encounter,
  type Lair,
  type Meeting,
  type Particulars,
  type Squad,
} from './encounter';
export { isHostile, plainHostility } from './hostility';
export type { MeetingInputs, Modifier, Reaction } from './reaction';
export { introduce, type Speaker } from './speaker';
export { rollSpeaker, type Named } from './speaker';
export type { Surprised } from './surprise';
