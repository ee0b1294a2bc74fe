export { marshScreen } from './feature';
