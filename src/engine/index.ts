// The public interface. A program written against a release keeps working in every later one.

import type { Stats } from './creatures';
import { createDice, limited, type Dice, type Throw } from './dice';
import type { Level, Plan, Room } from './dungeon';
import type { Encounter, Speaker } from './encounter';
import type { Item } from './goods';
import { Library, loadLibrary } from './library';
import type { Pack } from './packs';
import type { Person } from './people';
import { record } from './record';
import { findRoute, rollRegion as rollAnyRegion, type Hex, type Region } from './region';
import { revise } from './revise';
import type { Roll } from './roll';
import { ROLLERS } from './rollers';
import type { Hoard } from './treasure';

export { createDice, findRoute, loadLibrary, record, revise };
export type {
  Dice,
  Encounter,
  Hex,
  Hoard,
  Item,
  Level,
  Library,
  Pack,
  Person,
  Plan,
  Region,
  Roll,
  Room,
  Speaker,
  Stats,
  Throw,
};

export const checkCity = limited(ROLLERS.checkCity);
export const checkMarsh = limited(ROLLERS.checkMarsh);
export const rollAttack = limited(ROLLERS.rollAttack);
export const rollCityEncounter = limited(ROLLERS.rollCityEncounter);
export const rollFactionTurn = limited(ROLLERS.rollFactionTurn);
export const rollHoard = limited(ROLLERS.rollHoard);
export const rollLevel = limited(ROLLERS.rollLevel);
export const rollMarshEncounter = limited(ROLLERS.rollMarshEncounter);
export const rollMorale = limited(ROLLERS.rollMorale);
// This is not in ROLLERS, because no log entry stores its throws.
export const rollRegion = limited(rollAnyRegion);
export const rollPerson = limited(ROLLERS.rollPerson);
export const rollRoomTreasure = limited(ROLLERS.rollRoomTreasure);
export const rollSave = limited(ROLLERS.rollSave);
export const rollTable = limited(ROLLERS.rollTable);
export const rollWeather = limited(ROLLERS.rollWeather);
export const stockRoom = limited(ROLLERS.stockRoom);
