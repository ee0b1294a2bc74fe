export { ledgerScreen } from './feature';
