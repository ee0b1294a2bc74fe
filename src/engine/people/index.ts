export {
  establishmentOf,
  isMixed,
  rollKnown,
  standingsWith,
  type Known,
  type MetGroup,
  type Standing,
} from './known';
export { kindOf, rollLine, wordsOf } from './lines';
export { humanFaces, namesOf, rollFace, rollName, rollPeople, rollPerson, type Person } from './person';
export { PEOPLE_ROLLERS } from './rollers';
export { notablesOf, tiesOf, unglossed } from './ties';
