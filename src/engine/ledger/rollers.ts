import { restDays } from './rest';

export const LEDGER_ROLLERS = { restDays };
