import { rollRumour } from './rumour';

export const RUMOURS_ROLLERS = { rollRumour };
