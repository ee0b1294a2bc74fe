export { rumoursFeature } from './feature';
export { tellRumour } from './leads';
