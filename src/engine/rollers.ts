import { rollCityEncounter } from './city/encounter';
import { checkCity, spendHours } from './city/hours';
import { callPatrol } from './city/patrol';
import { rollBuilding } from './city/ward';
import { rollDice } from './dice/roll-dice';
import { nextTurn, openDoor } from './dungeon/explore';
import { rollRoomTreasure } from './dungeon/room-treasure';
import { stockLevel, stockRoom } from './dungeon/stock';
import { rollInitiative } from './encounter/surprise';
import { checkMarsh, rollMarshEncounter } from './marsh/encounter';
import { travel } from './marsh/travel';
import { rollTable } from './tables/roll-table';
import { rollHoard, rollMap } from './treasure/lair';
import { passTime } from './weather/pass-time';
import { rollWeather } from './weather/weather';

/** Every roller, by the name that a stored roll carries. These names are stored format. */
export const ROLLERS = {
  rollHoard,
  rollMap,
  rollRoomTreasure,
  stockRoom,
  stockLevel,
  openDoor,
  nextTurn,
  rollCityEncounter,
  checkCity,
  spendHours,
  rollBuilding,
  callPatrol,
  rollMarshEncounter,
  checkMarsh,
  travel,
  rollWeather,
  passTime,
  rollInitiative,
  rollTable,
  rollDice,
};

export type RollerName = keyof typeof ROLLERS;

type Third<List extends unknown[]> = List['length'] extends 2 ? object : NonNullable<List[2]>;
export type InputsOf<Name extends RollerName> = Third<Parameters<(typeof ROLLERS)[Name]>>;
export type ResultOf<Name extends RollerName> = ReturnType<(typeof ROLLERS)[Name]>;
