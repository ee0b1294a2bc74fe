export { peopleFeature } from './feature';
export {
  acquaintanceBelow,
  acquaintanceInWard,
  acquaintanceOutside,
  standingsOfPerson,
} from './acquaintance';
export {
  absenceOf,
  ABSENCES,
  canSpeak,
  fateOf,
  isAtLarge,
  isNameKnown,
  seenAbsenceOf,
  type Absence,
} from './fate';
export { homeOf, type Home } from './home';
export { absenceFacts, setAbsence, whyNoTalk } from './absence';
export { asOnPage, groupOfPerson, hasOwnFigures } from './figures';
export {
  factionNamed,
  factionNameOf,
  factionOf,
  gistOf,
  isInParty,
  noteOn,
  rolledPersonOf,
  leaderOf,
  membersOf,
  pageOfPerson,
  personPage,
  personPages,
  standingOf,
  STANDINGS,
} from './pages';
export { addToFaction, findOrAddFaction, joinFaction, leadFaction, setStanding } from './factions';
export { arrivalFacts, restorePerson, setPersonHitPoints, slayPerson, stateOf } from './recovery';
export { isDrivenOut, isResident, peopleAt, peopleToMeet } from './whereabouts';
export {
  idOf,
  KEEPER,
  peopleMet,
  personAbout,
  personIn,
  recordOf,
  type Person,
  type Speaking,
} from './known';
export { ofEstablishment, personLine, personWords, premisesOf, speakerLines } from './person-text';
export { editPerson, recalled, seemsToBe, talkTo, type Who } from './remember';
export { peopleOf } from './remembered';
