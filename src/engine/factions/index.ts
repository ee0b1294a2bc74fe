export {
  CHANGE_KINDS,
  goalSchema,
  goalSubjectSchema,
  type ChangeKind,
  type Goal,
  type GoalSubject,
} from './goal';
export { FACTIONS_ROLLERS } from './rollers';
