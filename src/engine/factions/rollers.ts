import { rollFactions } from './roll-factions';
import { rollGoal } from './roll-goals';
import { rollFactionTurn } from './turn';
import { rollFactionWeek } from './week';

export const FACTIONS_ROLLERS = { rollFactions, rollGoal, rollFactionTurn, rollFactionWeek };
