export { VILLAGES_ROLLERS } from './rollers';
export type { Nearby, Village, VillageGround, WrittenPart } from './village';
