export { marshScreen } from './feature';
export { villageAction } from './village-action';
