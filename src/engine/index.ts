// The public interface. A program written against a release keeps working in every later one.

export { rollCityEncounter } from './city/encounter';
export { checkCity } from './city/hours';
export { createDice, type Dice } from './dice/dice';
export type { Throw } from './dice/recorder';
export { rollRoomTreasure } from './dungeon/room-treasure';
export { stockRoom, type Room } from './dungeon/stock';
export type { Encounter } from './encounter/encounter';
export { checkMarsh, rollMarshEncounter } from './marsh/encounter';
export { record, type Roll } from './roll';
export { revise } from './revise';
export { loadLibrary, type Library } from './tables/library';
export { rollTable } from './tables/roll-table';
export type { Pack } from './tables/schema';
export type { Hoard } from './treasure/hoard';
export type { Item } from './treasure/item';
export { rollHoard } from './treasure/lair';
export { rollWeather } from './weather/weather';
