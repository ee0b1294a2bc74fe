export {
  bandOf,
  bandSchema,
  bandsNamedAt,
  creatureKey,
  currentBand,
  isNamedAt,
  meetingFields,
  seemingOf,
  type Band,
} from './bands';
export {
  canAct,
  CONDITION_RULES,
  conditionKindSchema,
  conditionsOf,
  hasCondition,
  isDead,
  isPresent,
  type ConditionKind,
} from './conditions';
export { aboutGroup, heads, monsterLine, nounOf, seeming, spellWords, statRulings } from './creature-text';
export {
  creaturesOf,
  isBeaten,
  survivorCount,
  survivorWords,
  withConditions,
  type Creature,
  type Monster,
} from './creature';
export { creaturesFeature } from './feature';
export { correctFigures, creatureId, noteCreature, statsNow, type Corrections } from './figures';
export { pluralOf, singularOf } from './nouns';
export { figureWords, hitDiceOf, statLine, type Figure } from './stat-line';
export type { CreaturesState } from './state';
export { conditionFact, woundFacts } from './wounds';
