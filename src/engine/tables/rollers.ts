import { rollTable } from './roll-table';

export const TABLES_ROLLERS = { rollTable };
