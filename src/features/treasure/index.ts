export { treasureScreen } from './feature';
export { lairAction } from './lair-controls';
export { rollType } from './panel';
export { markFoundAction } from './piles';
