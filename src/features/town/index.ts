export { townScreen } from './feature';
