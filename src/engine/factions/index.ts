export {
  CHANGE_KINDS,
  GOAL_MARKS,
  goalSchema,
  goalSubjectSchema,
  type ChangeKind,
  type Goal,
  type GoalSubject,
} from './goal';
export { FACTIONS_ROLLERS } from './rollers';
export { bearingResources } from './turn';
export { possibleNews, turnPath, type Mover, type TurnWithNews } from './week';
