export { factionsFeature } from './feature';
