export { MOST_MODIFIER, type Attack } from './blows';
export type { Chase, ChaseInputs } from './chase';
export { experienceFor } from './experience';
export { FIGHT_ROLLERS } from './rollers';
export { MOST_FOES, type Sort } from './rounds';
export { halfDamage, saveNeeded } from './saves';
export { isUndead, turningNeeded, type Undead } from './turning';
