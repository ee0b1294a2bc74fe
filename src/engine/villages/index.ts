export { VILLAGES_ROLLERS } from './rollers';
export type { Nearby, Village, VillageGround, VillageInputs, WrittenPart } from './village';
