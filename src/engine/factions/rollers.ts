import { rollFactionTurn } from './turn';
import { rollFactionWeek } from './week';

export const FACTIONS_ROLLERS = { rollFactionTurn, rollFactionWeek };
