import { join } from '../../engine/dice';
import type { DressedRoom, RoomMonster } from '../../engine/dungeon';
import type { InputsOf, ResultOf } from '../../engine/rollers';
import { emptyHoard, sum, type Hoard } from '../../engine/treasure';
import { counted, gp, joined, listed, type Display, type DisplayContext, type Line } from '../core';
import { countedAs, heads, monsterLine, seeming, statRulings, type Band } from '../creatures';
import { encounterDisplay, mood, reactionLine, surpriseLine } from '../encounter';
import { goodsLine } from '../goods';
import { speakerLines } from '../people';
import {
  containerLines,
  contents,
  hoardDisplay,
  hoardLines,
  inBrief,
  ROOM_RULINGS,
  worth,
  type FindPlaces,
} from '../treasure';
import { shiftLines } from '../weather';
import { doingLines, lookLines } from './monster-doing';
import type { WithItems } from './placing';
import { partLines } from './story-text';

/** Says how a room's treasure is kept. A hiding place such as "in an urn" is container enough. */
const keptWords = ({ container }: Hoard, hidden = ''): string | undefined =>
  joined([!/^in (an?|the) /i.test(hidden) && container?.text, hidden]) || undefined;

/** Lists a room's groups of creatures, those that the referee put there first. */
export const groupsIn = ({ own, monster }: WithItems): RoomMonster[] => [
  ...(own?.creatures ?? []),
  ...(monster ? [monster] : []),
];

/** Returns the path of the line that shows one of a room's groups. */
export const groupPath = ({ path, monster }: WithItems, group: RoomMonster): string =>
  group === monster ? join(path, 'monster') : group.from;

/** Sums up a room's rolled treasure, its exact treasure and its items, such as "120 gp and 1 item". */
function roomTreasureWords({ treasure, own, items = [] }: WithItems): string | undefined {
  const hoards = [treasure, own?.treasure].filter((hoard) => !!hoard);
  if (hoards.length + items.length === 0) return undefined;
  const all: Hoard = {
    ...(treasure ?? emptyHoard()),
    valueGp: sum(hoards.map(({ valueGp }) => valueGp)),
    other: hoards.flatMap(({ other }) => other),
  };
  return worth(all, items.length > 0 ? counted(items.length, 'item') : '');
}

/** Returns the lines for a room's creatures and treasure. */
export function stockLines(
  displayContext: DisplayContext,
  room: WithItems & Pick<DressedRoom, 'written'>,
): Line[] {
  const { library } = displayContext;
  const { path, monster, treasure, hidden, own, items = [] } = room;
  const lines = groupsIn(room).flatMap((group, index): Line[] => [
    // The referee's own text describes the room, and a table's look might contradict it.
    ...(room.written?.text && group.lookTable ? [] : lookLines(library, group, index === 0)),
    {
      ...monsterLine(library, group, groupPath(room, group)),
      ...(group === monster && { rulings: ['S25', ...statRulings(library, group)] }),
      // Rerolling a person would make another of them, who had never been met or slain.
      ...(group.isNamed && { again: [] }),
    },
    ...doingLines(group),
  ]);
  lines.push(...partLines({ path, monster }));
  const words = roomTreasureWords(room);
  if (!words) return lines;
  const rolled = treasure ? hoardLines(displayContext, inBrief(treasure), ROOM_RULINGS) : [];
  const exact = own?.treasure ? contents(displayContext, own.treasure) : [];
  return lines.concat({
    path: join(path, 'treasure'),
    otherPaths: [join(path, 'hoard')],
    text: `Treasure: ${words}`,
    detail: treasure && keptWords(treasure, hidden),
    lines: [...rolled.filter(({ minor }) => !minor), ...exact, ...items.map(goodsLine)],
  });
}

function roomLine(displayContext: DisplayContext, room: WithItems, number: number): Line {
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

export function stockWords(rooms: WithItems[]): string {
  const [only] = rooms;
  if (only && rooms.length === 1) {
    const [who, treasure] = [listed(groupsIn(only).map(heads)), roomTreasureWords(only)];
    return joined([who, treasure && `${who ? 'with' : 'Hidden treasure:'} ${treasure}`]) || 'An empty room';
  }
  const monsters = sum(rooms.flatMap(groupsIn).map(({ count }) => count));
  const value = sum(
    rooms.map(({ treasure, own }) => (treasure?.valueGp ?? 0) + (own?.treasure?.valueGp ?? 0)),
  );
  const items = sum(rooms.map(({ treasure, items = [] }) => (treasure?.items.length ?? 0) + items.length));
  // An item from the binder need not be magic.
  const sort = rooms.some((room) => room.items?.length) ? 'item' : 'magic item';
  // The referee's own words may hold magic that the game knows nothing of.
  const isAllRolled = rooms.every(({ own }) => !own?.treasure);
  return `${rooms.length} rooms: ${listed([
    monsters ? counted(monsters, 'monster') : 'no monsters',
    value ? gp(value) : !items && isAllRolled && 'no treasure',
    items ? counted(items, sort) : value && isAllRolled && 'no magic',
  ])}`;
}

export function keyDisplay(
  { rooms }: { rooms: WithItems[] },
  { level }: { level: number },
  displayContext: DisplayContext,
): Display {
  const lines = rooms.map((room, index) => roomLine(displayContext, room, index + 1));
  return { panel: 'dungeon', place: `Dungeon level ${level}`, headline: stockWords(rooms), lines };
}

/** A band that is met with another. `survivors` is there if some of it are gone already. */
export type Other = Band & { survivors?: number };

const otherWords = (other: Other): string => countedAs(other.survivors ?? other.hitPoints.length, other);

/** Adds the others in a room to the words for the band that leads them. */
export const withOthers = (first: string, others: Other[] = []): string =>
  listed([first, ...others.map(otherWords)]);

/** Does the same in the players' words, which keep any disguise. */
export const withOthersSeen = (first: string, others: Other[] = []): string =>
  withOthers(
    first,
    others.map((band) => ({ ...band, ...(band.seeming && { isNamed: false, ...band.seeming }) })),
  );

export const otherPath = (index: number): string => `_other/${index + 1}`;

export function doorDisplay(
  { surprised, reaction, speaker }: ResultOf<'openDoor'>,
  inputs: InputsOf<'openDoor'> & { others?: Other[] },
  { library }: DisplayContext,
): Display {
  const { level, room, monster, others = [] } = inputs;
  const who = withOthers(heads(monster), others);
  return {
    panel: 'dungeon',
    place: `Dungeon level ${level}, room ${room}`,
    headline: `${who} behind the door`,
    brief: `${who}, ${mood(reaction)}`,
    players: {
      place: `Dungeon, room ${room}`,
      headline: withOthersSeen(seeming(monster), others),
      starts: 'seen',
    },
    lines: [
      ...speakerLines(speaker),
      reactionLine('', reaction),
      surpriseLine('', surprised),
      { ...monsterLine(library, monster, '_monster'), label: 'Who' },
      ...doingLines(monster),
      ...others.map((band, index) => ({ path: otherPath(index), label: 'With', text: otherWords(band) })),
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
