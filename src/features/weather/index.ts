export { weatherScreen } from './feature';
