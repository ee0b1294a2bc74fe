import { rollVillage } from './village';

export const VILLAGES_ROLLERS = { rollVillage };
