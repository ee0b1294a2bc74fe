export type { Details } from './claims';
export { RUMOURS_ROLLERS } from './rollers';
export { SUBJECT_KINDS, type Subject } from './rumour';
