export { TOWN_ROLLERS } from './rollers';
export type { Neighbour } from './town-news';
