export const FACTIONS_ROLLERS = {};
