export { WARD, WARD_ACTIONS } from './actions';
export { cityScreen } from './feature';
