export {
  establishmentOf,
  isMixed,
  rollKnown,
  standingsWith,
  type Known,
  type MetGroup,
  type Standing,
} from './known';
export { kindOf, rollLine, suiting, untagged, wordsOf } from './lines';
export {
  humanFaces,
  namesOf,
  rollFace,
  rollName,
  rollPeople,
  rollPerson,
  type Person,
  type PersonInputs,
} from './person';
export { PEOPLE_ROLLERS } from './rollers';
export { notablesOf, tiesOf, unglossed } from './ties';
