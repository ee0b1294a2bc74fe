export { treasureScreen } from './feature';
export { rollType, treasurePanel } from './panel';
