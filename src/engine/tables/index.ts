export { readTimes, type TableInputs } from './roll-table';
export { TABLES_ROLLERS } from './rollers';
