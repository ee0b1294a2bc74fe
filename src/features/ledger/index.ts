export { ledgerScreen } from './feature';
export { haulActions } from './hauling';
