export { advancementOf, classNamed, experienceForLevel } from './classes';
export { tradeNamed } from './trades';
export { MOST_WATCHES, onWatchAt } from './watches';
