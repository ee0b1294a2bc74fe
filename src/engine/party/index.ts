export { advancementOf, classNamed, experienceForLevel } from './classes';
export { tradeNamed } from './trades';
export { onWatchAt } from './watches';
