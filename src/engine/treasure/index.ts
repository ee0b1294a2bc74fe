export type { HoardPlace } from './container';
export { Gatherer } from './gatherer';
export { emptyHoard, sum, totalled, type Hoard, type TreasureMap } from './hoard';
export { gatherHoard, lairTypeOf } from './lair';
export { TREASURE_ROLLERS } from './rollers';
