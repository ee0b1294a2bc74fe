import { rollCityEncounter } from './city/encounter';
import { checkCity, spendHours } from './city/hours';
import { callPatrol } from './city/patrol';
import { rollBuilding, rollPremises } from './city/premises';
import { seekTrade } from './city/seek';
import { rollDice } from './dice/roll-dice';
import { delve } from './dungeon/delve';
import { nextTurn, openDoor } from './dungeon/explore';
import { rollLevel } from './dungeon/level';
import { rollRoomTreasure } from './dungeon/room-treasure';
import { stockLevel, stockRoom } from './dungeon/stock';
import { rollInitiative } from './encounter/surprise';
import { rollAttack, rollAttacks, rollMorale, rollSave, rollSaves } from './fight/blows';
import { rollChase } from './fight/chase';
import { nextRound, rollFoes } from './fight/rounds';
import { checkMarsh, rollMarshEncounter } from './marsh/encounter';
import { travel } from './marsh/travel';
import { trek } from './region/trek';
import { rollPerson } from './people/person';
import { rollRumour } from './people/rumour';
import { rollTable } from './tables/roll-table';
import { rollHoard, rollMap } from './treasure/lair';
import { restDays } from './treasure/rest';
import { passTime } from './weather/pass-time';
import { rollWeather } from './weather/weather';

/** Every roller, by the name that a stored roll carries. These names are stored format. */
export const ROLLERS = {
  rollHoard,
  rollMap,
  rollRoomTreasure,
  stockRoom,
  stockLevel,
  rollLevel,
  openDoor,
  nextTurn,
  delve,
  rollCityEncounter,
  checkCity,
  spendHours,
  rollBuilding,
  rollPremises,
  seekTrade,
  rollPerson,
  rollRumour,
  callPatrol,
  rollMarshEncounter,
  checkMarsh,
  travel,
  trek,
  rollWeather,
  passTime,
  restDays,
  rollInitiative,
  nextRound,
  rollFoes,
  rollAttack,
  rollAttacks,
  rollSave,
  rollSaves,
  rollMorale,
  rollChase,
  rollTable,
  rollDice,
};

export type RollerName = keyof typeof ROLLERS;

type Third<List extends unknown[]> = List['length'] extends 2 ? object : NonNullable<List[2]>;
export type InputsOf<Name extends RollerName> = Third<Parameters<(typeof ROLLERS)[Name]>>;
export type ResultOf<Name extends RollerName> = ReturnType<(typeof ROLLERS)[Name]>;
