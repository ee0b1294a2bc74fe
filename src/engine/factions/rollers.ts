import { rollFactions } from './roll-factions';
import { rollGoal } from './roll-goals';

export const FACTIONS_ROLLERS = { rollFactions, rollGoal };
