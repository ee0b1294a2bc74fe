export { tablesFeature } from './feature';
export { drawUntilReset, putBack, rollOnTable, rowsOut } from './rolling';
export { saveTables, togglePin } from './saving';
