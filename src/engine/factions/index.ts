export {
  CHANGE_KINDS,
  goalSchema,
  goalSubjectSchema,
  type ChangeKind,
  type Goal,
  type GoalSubject,
} from './goal';
export { FACTIONS_ROLLERS } from './rollers';
export { factionPath, type FactionsInputs } from './roll-factions';
export {
  FACTION_KINDS,
  type Faction,
  type FactionKind,
  type GoalInputs,
  type Plan,
  type Target,
} from './roll-goals';
