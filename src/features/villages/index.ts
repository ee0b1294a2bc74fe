export { villagesScreen } from './feature';
