export { newsScreen } from './feature';
