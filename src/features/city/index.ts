export { WARD, WARD_ACTIONS } from './actions';
export { cityScreen } from './feature';
export { directoryTotals } from './ward-sheet';
export { AskingForTrade } from './asking';
