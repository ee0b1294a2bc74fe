import { CITY_ROLLERS } from './city';
import { DUNGEON_ROLLERS } from './dungeon';
import { ENCOUNTER_ROLLERS } from './encounter';
import { FACTIONS_ROLLERS } from './factions';
import { FIGHT_ROLLERS } from './fight';
import { LEDGER_ROLLERS } from './ledger';
import { LOG_ROLLERS } from './log';
import { MARSH_ROLLERS } from './marsh';

import { PEOPLE_ROLLERS } from './people';
import { RUMOURS_ROLLERS } from './rumours';
import { TABLES_ROLLERS } from './tables';
import { TOWN_ROLLERS } from './town';
import { TREASURE_ROLLERS } from './treasure';
import { VILLAGES_ROLLERS } from './villages';
import { WEATHER_ROLLERS } from './weather';

/** Every roller, by name. Stored rolls refer to these names, so they must not change. */
export const ROLLERS = {
  ...WEATHER_ROLLERS,
  ...LOG_ROLLERS,
  ...PEOPLE_ROLLERS,
  ...ENCOUNTER_ROLLERS,
  ...TREASURE_ROLLERS,
  ...FIGHT_ROLLERS,
  ...LEDGER_ROLLERS,
  ...MARSH_ROLLERS,
  ...DUNGEON_ROLLERS,
  ...CITY_ROLLERS,
  ...VILLAGES_ROLLERS,
  ...FACTIONS_ROLLERS,
  ...TOWN_ROLLERS,
  ...RUMOURS_ROLLERS,
  ...TABLES_ROLLERS,
};

export type RollerName = keyof typeof ROLLERS;

type Third<List extends unknown[]> = List['length'] extends 2 ? object : NonNullable<List[2]>;
export type InputsOf<Name extends RollerName> = Third<Parameters<(typeof ROLLERS)[Name]>>;
export type ResultOf<Name extends RollerName> = ReturnType<(typeof ROLLERS)[Name]>;
