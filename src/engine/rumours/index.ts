export { RUMOURS_ROLLERS } from './rollers';
export type { Subject } from './rumour';
