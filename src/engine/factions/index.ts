export { CHANGE_KINDS, GOAL_MARKS, goalSchema, type ChangeKind, type Goal, type GoalSubject } from './goal';
export { FACTIONS_ROLLERS } from './rollers';
export { factionPath, type FactionsInputs } from './roll-factions';
export {
  FACTION_KINDS,
  type Candidate,
  type FactionKind,
  type GoalInputs,
  type Plan,
  type Target,
} from './roll-goals';
export { bearingResources } from './turn';
export { possibleNews, turnPath, type Mover, type TurnWithNews } from './week';
