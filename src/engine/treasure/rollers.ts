import { rollHoard, rollMap } from './lair';

export const TREASURE_ROLLERS = { rollHoard, rollMap };
