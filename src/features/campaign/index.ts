export { backUp, BackupBar } from './backup-bar';
export { campaignScreen } from './feature';
export { LastTime } from './last-time';
export { findListed, openListed } from './place-list';
