export { factionsScreen } from './feature';
