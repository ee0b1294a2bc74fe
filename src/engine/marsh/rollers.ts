import { checkMarsh, rollMarshEncounter } from './encounter';
import { travel } from './travel';
import { trek } from './trek';

export const MARSH_ROLLERS = { rollMarshEncounter, checkMarsh, travel, trek };
