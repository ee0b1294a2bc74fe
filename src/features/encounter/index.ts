export { encounterScreen } from './feature';
