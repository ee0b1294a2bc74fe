// The public interface. A program written against a release keeps working in every later one.

import { limited } from './dice/dice';
import { rollRegion as rollAnyRegion } from './region/roll-region';
import { ROLLERS } from './rollers';

export { createDice, type Dice } from './dice/dice';
export type { Throw } from './dice/recorder';
export type { Level } from './dungeon/level';
export type { Plan } from './dungeon/plan';
export type { Room } from './dungeon/stock';
export type { Encounter } from './encounter/encounter';
export type { Stats } from './encounter/stats';
export { findRoute } from './region/find-route';
export type { Hex } from './region/hex';
export type { Region } from './region/region';
export type { Person } from './people/person';
export type { Speaker } from './people/speaker';
export { record } from './record';
export type { Roll } from './roll';
export { revise } from './revise';
export type { Library } from './tables/library';
export { loadLibrary } from './tables/load';
export type { Pack } from './tables/schema';
export type { Hoard } from './treasure/hoard';
export type { Item } from './treasure/item';

export const checkCity = limited(ROLLERS.checkCity);
export const checkMarsh = limited(ROLLERS.checkMarsh);
export const rollAttack = limited(ROLLERS.rollAttack);
export const rollCityEncounter = limited(ROLLERS.rollCityEncounter);
export const rollHoard = limited(ROLLERS.rollHoard);
export const rollLevel = limited(ROLLERS.rollLevel);
export const rollMarshEncounter = limited(ROLLERS.rollMarshEncounter);
export const rollMorale = limited(ROLLERS.rollMorale);
// Not among ROLLERS, since no entry stores its dice. The mark lets a bundle that has no use for it leave it out.
export const rollRegion = /* @__PURE__ */ limited(rollAnyRegion);
export const rollPerson = limited(ROLLERS.rollPerson);
export const rollRoomTreasure = limited(ROLLERS.rollRoomTreasure);
export const rollSave = limited(ROLLERS.rollSave);
export const rollTable = limited(ROLLERS.rollTable);
export const rollWeather = limited(ROLLERS.rollWeather);
export const stockRoom = limited(ROLLERS.stockRoom);
