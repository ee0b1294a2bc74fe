import { wholeNumber } from '../common';
import { bandOf, rollDungeonGroup, type Chosen, type Creatures } from '../creatures';
import type { Dice } from '../dice';
import { rollText, type Library } from '../library';
import { gatherHoard, type Hoard } from '../treasure';
import type { Role } from './cast';
import { withDoings, type RoomMonster } from './monster-doing';
import { gatherRoomTreasure, type LevelInputs } from './room-treasure';

export const MOST_ROOMS = 200;

export interface Room {
  path: string;
  monster?: RoomMonster & Role;
  treasure?: Hoard;
  /** How treasure with no monster is hidden or trapped. */
  hidden?: string;
}

export interface StockInputs extends LevelInputs {
  creatures?: Creatures;
}

/** What the referee has put in a room, in place of what the dice would. */
export interface Placed {
  monster?: Chosen;
  /** The code of the treasure type to roll for the room. */
  hoard?: string;
}

type RoomInputs = StockInputs & { placed?: Placed };

/** Rolls a room's monster and treasure. What the monsters do is dealt afterwards, to all the rooms at once. */
export function rollContents(library: Library, dice: Dice, inputs: RoomInputs): Room {
  const rules = library.rules('dungeon');
  bandOf(rules.levels, inputs.level);
  const { monster, hoard } = inputs.placed ?? {};
  const room: Room = { path: dice.path };
  if (monster || dice.check('monster', 'Monster', rules.monster)) {
    room.monster = rollDungeonGroup(library, dice.at('monster'), inputs.level, monster ?? inputs.creatures);
  }
  if (hoard) room.treasure = gatherHoard(library, dice.at('hoard'), { ...inputs, type: hoard }, 'room');
  else if (
    dice.check('treasure', 'Treasure', room.monster ? rules.guardedTreasure : rules.unguardedTreasure)
  ) {
    room.treasure = gatherRoomTreasure(
      library,
      dice.at('treasure'),
      inputs,
      room.monster ? 'room' : 'hidden',
    );
    if (!room.monster) room.hidden = rollText(library, dice.at('treasure'), 'hidden', 'hidden-treasure');
  }
  return room;
}

export function stockRoom(library: Library, dice: Dice, inputs: RoomInputs): Room {
  const contents = rollContents(library, dice, inputs);
  const [room = contents] = withDoings(library, dice, [contents]);
  return room;
}

export function stockLevel(
  library: Library,
  dice: Dice,
  inputs: StockInputs & { rooms: number },
): { rooms: Room[] } {
  const length = wholeNumber('The number of rooms', inputs.rooms, 1, MOST_ROOMS);
  const rooms = Array.from({ length }, (_, room) =>
    rollContents(library, dice.at('room').at(room + 1), inputs),
  );
  return { rooms: withDoings(library, dice, rooms) };
}
