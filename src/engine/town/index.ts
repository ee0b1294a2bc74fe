export { TOWN_ROLLERS } from './rollers';
export type { Neighbour, TownNews } from './town-news';
