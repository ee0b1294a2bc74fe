import { rollDice } from './roll-dice';

export const LOG_ROLLERS = { rollDice };
