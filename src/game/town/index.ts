export { townFeature } from './feature';
