import { join } from '../../engine/dice';
import type { Room } from '../../engine/dungeon';
import type { InputsOf, ResultOf } from '../../engine/rollers';
import { sum, type Hoard } from '../../engine/treasure';
import { counted, gp, joined, listed, type Display, type DisplayContext, type Line } from '../core';
import { heads, monsterLine, seeming, statRulings } from '../creatures';
import { encounterDisplay, mood, reactionLine, surpriseLine } from '../encounter';
import { speakerLines } from '../people';
import {
  containerLines,
  hoardDisplay,
  hoardLines,
  inBrief,
  ROOM_RULINGS,
  worth,
  type FindPlaces,
} from '../treasure';
import { shiftLines } from '../weather';
import { doingLines, lookLines } from './monster-doing';
import { partLines } from './story-text';

/** Says how a room's treasure is kept. A hiding place such as "in an urn" is container enough. */
const keptWords = ({ container }: Hoard, hidden = ''): string | undefined =>
  joined([!/^in (an?|the) /i.test(hidden) && container?.text, hidden]) || undefined;

/** Returns the lines for a room's monster and treasure. */
export function stockLines(
  displayContext: DisplayContext,
  { path, monster, treasure, hidden }: Room,
): Line[] {
  const lines: Line[] = [];
  if (monster) {
    lines.push(
      ...lookLines(displayContext.library, monster),
      {
        ...monsterLine(displayContext.library, monster, join(path, 'monster')),
        rulings: ['S25', ...statRulings(displayContext.library, monster)],
      },
      ...doingLines(monster),
      ...partLines({ path, monster }),
    );
  }
  if (treasure) {
    const parts = hoardLines(displayContext, inBrief(treasure), ROOM_RULINGS).filter(({ minor }) => !minor);
    lines.push({
      path: join(path, 'treasure'),
      otherPaths: [join(path, 'hoard')],
      text: `Treasure: ${worth(treasure)}`,
      detail: keptWords(treasure, hidden),
      lines: parts,
    });
  }
  return lines;
}

function roomLine(displayContext: DisplayContext, room: Room, number: number): Line {
  const { path, monster, treasure } = room;
  const lines = stockLines(displayContext, room);
  const text = monster
    ? treasure
      ? 'Monster and treasure'
      : 'Monster'
    : treasure
      ? 'Hidden treasure'
      : 'Empty';
  const holds = lines.length ? { lines, minor: true as const } : {};
  return { path, label: `Room ${number}`, text, rulings: ['S20'], ...holds };
}

export function stockWords(rooms: Room[]): string {
  const [only] = rooms;
  if (only && rooms.length === 1) {
    const { monster, treasure } = only;
    const holds = [
      monster && heads(monster),
      treasure && `${monster ? 'with' : 'Hidden treasure:'} ${worth(treasure)}`,
    ];
    return joined(holds) || 'An empty room';
  }
  const monsters = sum(rooms.map(({ monster }) => monster?.count ?? 0));
  const value = sum(rooms.map(({ treasure }) => treasure?.valueGp ?? 0));
  const items = sum(rooms.map(({ treasure }) => treasure?.items.length ?? 0));
  return `${rooms.length} rooms: ${listed([monsters ? counted(monsters, 'monster') : 'no monsters', value ? gp(value) : 'no treasure', value && (items ? counted(items, 'magic item') : 'no magic')])}`;
}

export function keyDisplay(
  { rooms }: { rooms: Room[] },
  { level }: { level: number },
  displayContext: DisplayContext,
): Display {
  const lines = rooms.map((room, index) => roomLine(displayContext, room, index + 1));
  return { panel: 'dungeon', place: `Dungeon level ${level}`, headline: stockWords(rooms), lines };
}

export function doorDisplay(
  { surprised, reaction, speaker }: ResultOf<'openDoor'>,
  inputs: InputsOf<'openDoor'>,
  { library }: DisplayContext,
): Display {
  const { level, room, monster } = inputs;
  return {
    panel: 'dungeon',
    place: `Dungeon level ${level}, room ${room}`,
    headline: `${heads(monster)} behind the door`,
    brief: `${heads(monster)}, ${mood(reaction)}`,
    players: { place: `Dungeon, room ${room}`, headline: seeming(monster), starts: 'seen' },
    lines: [
      ...speakerLines(speaker),
      reactionLine('', reaction),
      surpriseLine('', surprised),
      { ...monsterLine(library, monster, '_monster'), label: 'Who' },
      ...doingLines(monster),
    ],
  };
}

export function turnDisplay(
  { encounter, shifts }: ResultOf<'nextTurn'>,
  { level }: InputsOf<'nextTurn'>,
  { library }: DisplayContext,
): Display {
  const place = `Dungeon level ${level}`;
  const text = encounter ? 'A wandering monster' : 'No wandering monster';
  const lines: Line[] = [
    { path: 'check', label: 'Check', text, rulings: ['S21'], minor: true },
    ...shiftLines(shifts),
  ];
  if (encounter) return encounterDisplay(library, encounter, 'dungeon', place, lines);
  return { panel: 'dungeon', place, headline: 'A quiet turn', lines };
}

export const roomTreasureDisplay = (
  hoard: Hoard,
  { level }: InputsOf<'rollRoomTreasure'>,
  displayContext: DisplayContext,
): Display => ({
  panel: 'dungeon',
  place: `Room treasure, level ${level}`,
  ...hoardDisplay(hoard, [...containerLines(hoard), ...hoardLines(displayContext, hoard, ROOM_RULINGS)]),
});

export const monsterFoundDisplay = (
  { playersPlace, ...where }: FindPlaces,
  who: string,
  seeming: string,
): Display => ({
  ...where,
  headline: `Found: ${who}`,
  players: { place: playersPlace, headline: seeming, starts: 'seen' },
  lines: [],
});
