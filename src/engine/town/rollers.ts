import { rollTownNews } from './town-news';

export const TOWN_ROLLERS = { rollTownNews };
