import { DELVE } from '../dungeon/delving';
import { LEVEL } from '../dungeon/stocking';
import { ATTACKS, CHASE, FIGHT, MORALE, NEXT_ROUND, REINFORCEMENTS, SAVING } from '../fight/definitions';
import { DAYS_IN_TOWN } from '../ledger/town';
import { TREK } from '../marsh/trekking';
import { RUMOUR } from '../people/rumour';
import type { RollDefinition } from '../rolling';
import { BUILDING, PREMISES, SEEKING } from './buildings';
import { CITY_ENCOUNTER, PATROL, SPENDING } from './city';
import { DOOR, KEY, ROOM_TREASURE, TURN } from './dungeon';
import { MARCH, MARSH_ENCOUNTER } from './marsh';
import { DICE, INITIATIVE } from './sundries';
import { TABLE } from './table';
import { HOARD, MAP_END } from './treasure';
import { CLOCK, WEATHER } from './weather';

// Every move that rolls. Only changing an entry's dice needs them all, so they are not in the first script.

export const ROLLING = [
  ...[HOARD, MAP_END, KEY, ROOM_TREASURE, TURN, DOOR, SPENDING, CITY_ENCOUNTER, PATROL, BUILDING],
  ...[PREMISES, SEEKING, RUMOUR, DAYS_IN_TOWN],
  ...[LEVEL, DELVE, MARCH, TREK, MARSH_ENCOUNTER, WEATHER, CLOCK, TABLE, DICE, INITIATIVE],
  ...[FIGHT, NEXT_ROUND, ATTACKS, SAVING, MORALE, CHASE, REINFORCEMENTS],
] as unknown as RollDefinition[];

const BY_MOVE = new Map(ROLLING.map((definition) => [definition.name ?? definition.roller, definition]));

export function rollDefinitionOf({ move }: { move: string }): RollDefinition {
  const definition = BY_MOVE.get(move);
  if (!definition) throw new Error('This entry has no dice to change.');
  return definition;
}
