export { villagesFeature } from './feature';
