export {
  armingFormula,
  armourBounds,
  armourWords,
  convertArmour,
  withArmourShown,
  type ArmourSwitch,
} from './armour';
export {
  bandOf,
  bandSchema,
  bandsNamedAt,
  countedAs,
  creatureKey,
  currentBand,
  isNamedAt,
  meetingFields,
  seemingOf,
  type Band,
  type Names,
} from './bands';
export {
  canAct,
  COMMON_CONDITIONS,
  CONDITION_RULES,
  DRIVEN_OUT,
  conditionsOf,
  hasCondition,
  hasForLonger,
  isDead,
  isGone,
  isPresent,
  kindsAmong,
  liftFightConditions,
  ruleOf,
  type Ending,
} from './conditions';
export {
  aboutGroup,
  heads,
  lookRulings,
  monsterLine,
  nounOf,
  nounsOfPage,
  seeming,
  spellWords,
  statRulings,
  type Nouns,
} from './creature-text';
export {
  conditionCounts,
  creatureAt,
  creaturesAsGiven,
  creaturesOf,
  indexesWhere,
  isBandPlayed,
  isBeaten,
  survivorCount,
  survivorWords,
  withConditions,
  type Creature,
  type Monster,
} from './creature';
export { creaturesFeature } from './feature';
export { correctFigures, creatureId, noteCreature, statsNow, type Corrections } from './figures';
export { pluralOf, singularOf } from '../../engine/creatures';
export { figuresOfPage, withFiguresAsMet, withPageFigures } from './page-figures';
export { allRules, explained, powerLines, powersNow, rulesOnRow } from './powers';
export { figureWords, hitDiceOf, statLine, type Figure } from './stat-line';
export { readAttacks } from './typed-attacks';
export { appearingFacts, conditionFact, recoveryFact, woundFacts } from './wounds';
