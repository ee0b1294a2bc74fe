import { LEVEL } from '../dungeon/stocking';
import { BEHIND_THE_DOOR, VISIT } from '../dungeon/visit';
import { FIGHT_ROW } from '../fight/row';
import { KEEPS_A_BUILDING } from '../people/building';
import type { MoveDefinition } from '../rolling';
import { FIND } from './finds';
import { DICE, INITIATIVE } from './sundries';

/** The move of an entry that holds the world as format 1 left it. */
export const CARRIED_OVER = 'carriedOver';

/** What drawing, deleting and undoing a stored entry need, by its move. */
const DEFINITIONS = new Map<string, MoveDefinition>([
  ['rollLevel', LEVEL],
  ['openDoor', BEHIND_THE_DOOR],
  ['delve', VISIT],
  ['fight', FIGHT_ROW],
  ['rollBuilding', KEEPS_A_BUILDING],
  ['rollPremises', KEEPS_A_BUILDING],
  ['seekTrade', KEEPS_A_BUILDING],
  ['rollDice', DICE],
  ['rollInitiative', INITIATIVE],
  ['find', FIND],
  [CARRIED_OVER, { isFixed: true }],
]);

/** A move whose words and facts are all that it leaves needs no definition here. */
export const definitionOf = ({ move }: { move: string }): MoveDefinition => DEFINITIONS.get(move) ?? {};
