export const VILLAGES_ROLLERS = {};
