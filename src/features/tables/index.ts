export { tablesScreen } from './feature';
export { otherNames } from './search';
