export { WARD } from './actions';
export { cityScreen } from './feature';
export { cityPanel } from './panel';
