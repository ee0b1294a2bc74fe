export { lengthOfRest, MOST_DAYS } from './rest';
export { LEDGER_ROLLERS } from './rollers';
