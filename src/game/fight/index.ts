export { foesAttack } from './attacks';
export { bandsToFight } from './bands';
export { beginFight, fleeFrom } from './begin';
export { countdownsAfterFight, countdownWords, lengthWords } from './countdowns';
export { fightFeature } from './feature';
export { foesOf, speakerName, type Foe } from './foes';
export { INITIATIVE } from './initiative';
export { foeMeant, foeNames } from './orders/foe-names';
export { readOrder, readOrderFor } from './orders/read-order';
export { fightSoFar } from './outcome';
export type { FightOutcome } from './outcome-text';
export { powerReminders, rulesOfStep } from './powers';
export {
  helplessIn,
  prisonerName,
  prisonersOf,
  release,
  releasePrisoner,
  renamePrisoner,
  takePrisoners,
} from './prisoners';
export { patrolsOf, remindersOf } from './reminders';
export { foeWords } from './row';
export type { Fight, Prisoner, Side } from './state';
export { fightStatusOf, type FightStatus } from './status';
export { initiativeWords } from './step-text';
export { checkMorale, endFight, flee, logEnd, nextRound } from './steps';
export { afflict, isToldToPlayers, recover } from './treatments';
export { fightPerson, meetPerson } from './meet-person';
