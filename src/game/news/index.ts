export { newsFeature } from './feature';
