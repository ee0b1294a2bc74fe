export { Gatherer } from './gatherer';
export { sum, type Hoard, type TreasureMap } from './hoard';
export { lairTypeOf, rollHoard } from './lair';
export { TREASURE_ROLLERS } from './rollers';
