import { rollPerson } from './person';

export const PEOPLE_ROLLERS = { rollPerson };
