import { doorDisplay, keyDisplay, turnDisplay } from '../../display/dungeon';
import { roomTreasureDisplay } from '../../display/treasure';
import type { DoorInputs } from '../../engine/dungeon';
import type { Move } from '../desk';
import { stockHoldings } from '../dungeon/stocking';
import { BEHIND_THE_DOOR } from '../dungeon/visit';
import type { Unnamed } from '../holdings';
import { bandOf, hoardHoldings, reactionHolding, speakerHoldings } from '../holdings-of';
import { logRoll, rolling, rollOf, throwDice } from '../rolling';
import { followUp } from './follow-up';
import { worthOf } from './treasure';
import { circumstances, meeting, timePassed } from './upshots';

interface OnLevel {
  level: number;
}

/** A key with no map, as format 1 rolled them. */
export const KEY = rolling({
  roller: 'stockLevel',
  inputs: ({ settings }, { level, rooms }: OnLevel & { rooms: number }) => ({
    level,
    rooms,
    switches: settings.switches,
  }),
  upshot: (key, inputs, setting) => ({
    display: keyDisplay(key, inputs, setting),
    stage: '',
    holds: key.rooms.flatMap((room, index) => {
      const holds: Unnamed[] = [
        { is: 'room', path: room.path, origin: room.path },
        ...stockHoldings(setting, room),
      ];
      return holds.map((holding) => ({ ...holding, room: index + 1 }));
    }),
  }),
});

export const ROOM_TREASURE = rolling({
  roller: 'rollRoomTreasure',
  inputs: ({ settings }, { level }: OnLevel) => ({ level, switches: settings.switches }),
  upshot: (hoard, inputs, setting) => ({
    display: roomTreasureDisplay(hoard, inputs, setting),
    holds: [...hoardHoldings(setting, hoard), worthOf(hoard, { level: inputs.level })],
  }),
});

export const TURN = rolling({
  roller: 'nextTurn',
  inputs: (desk, { level }: OnLevel) => ({ level, ...circumstances(desk) }),
  upshot: (turn, inputs, setting) => ({
    display: turnDisplay(turn, inputs, setting),
    time: turn.time,
    ...(!turn.encounter && { aside: true, quiet: true }),
    ...meeting(turn.encounter, inputs, timePassed(inputs, turn)),
  }),
});

export const DOOR = rolling({
  roller: 'openDoor',
  inputs: ({ settings }, { level, room, monster }: DoorInputs) => ({
    level,
    room,
    monster,
    party: settings.party,
  }),
  upshot: (door, inputs, setting) => ({
    display: doorDisplay(door, inputs, setting),
    holds: [
      ...speakerHoldings(door, inputs.monster),
      reactionHolding('', door, inputs.monster, inputs),
      bandOf(inputs.monster, '_monster'),
    ],
  }),
  ...BEHIND_THE_DOOR,
});

export const openDoor = (entry: string, band: string): Move =>
  followUp('door', entry, band, (desk, { room = 1 }, { facts = [], id = '', ...extras }) => {
    const { inputs, result } = rollOf<'stockLevel'>(desk, entry);
    const monster = result.rooms[room - 1]?.monster;
    if (!monster) throw new Error('That room has no monster.');
    const door = throwDice(desk, DOOR, DOOR.inputs(desk, { level: inputs.level, room, monster }));
    logRoll(desk, DOOR, door, {
      ...extras,
      id,
      // A monster that was marked as found has been counted, and shown to the players.
      facts: [
        ...facts,
        desk.world.met.has(band) ? { is: 'seen', entry: id, seen: false } : { is: 'met', band },
      ],
      adopt: (holding) => (holding.is === 'band' ? { ...holding, id: band } : holding),
    });
  });
