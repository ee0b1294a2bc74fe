import { join } from '../engine/dice/path';
import type { Room } from '../engine/dungeon/stock';
import type { InputsOf, ResultOf } from '../engine/rollers';
import { monsterLine, seeming } from './creature';
import { encounterDraft } from './encounter';
import { tallyOf, type Draft, type Line } from './form';
import { hoardLines, worth } from './hoard';
import type { Setting } from './setting';
import { mood, reactionLine, surpriseLine } from './meeting';
import { ROOM_RULINGS } from './treasure';
import { shiftLines } from './weather';
import { counted, gp, heads, joined, listed } from './words';

function roomLine(setting: Setting, { path, monster, treasure, hidden }: Room, number: number): Line {
  const lines: Line[] = [];
  if (monster) {
    lines.push({
      ...monsterLine(setting.library, monster, join(path, 'monster')),
      player: seeming(monster),
      tally: { monsters: monster.count },
      rulings: ['S25'],
      find: true,
      offer: 'door',
    });
  }
  if (treasure) {
    const parts = hoardLines(setting, treasure, ROOM_RULINGS).filter(({ minor }) => !minor);
    lines.push({
      path: join(path, 'treasure'),
      text: `Treasure: ${worth(treasure)}`,
      detail: hidden,
      find: true,
      lines: parts,
    });
  }
  const text = monster
    ? treasure
      ? 'Monster and treasure'
      : 'Monster'
    : treasure
      ? 'Hidden treasure'
      : 'Empty';
  const holds = lines.length ? { lines, minor: true as const } : {};
  return { path, label: `Room ${number}`, text, rulings: ['S20'], offer: 'room', ...holds };
}

function headline(rooms: Room[], lines: Line[]): string {
  const [only] = rooms;
  if (only && rooms.length === 1) {
    const { monster, treasure } = only;
    const holds = [
      monster && heads(monster),
      treasure && `${monster ? 'with' : 'Hidden treasure:'} ${worth(treasure)}`,
    ];
    return joined(holds) || 'An empty room';
  }
  const { monsters = 0, value = 0, items = 0 } = tallyOf(lines);
  return `${rooms.length} rooms: ${listed([monsters ? counted(monsters, 'monster') : 'no monsters', value ? gp(value) : 'no treasure', value && (items ? counted(items, 'magic item') : 'no magic')])}`;
}

export function keyDraft(
  { rooms }: { rooms: Room[] },
  { level }: { level: number },
  setting: Setting,
): Draft {
  const lines = rooms.map((room, index) => roomLine(setting, room, index + 1));
  return { panel: 'dungeon', place: `Dungeon level ${level}`, headline: headline(rooms, lines), lines };
}

export function doorDraft(
  { surprised, reaction }: ResultOf<'openDoor'>,
  inputs: InputsOf<'openDoor'>,
  { library }: Setting,
): Draft {
  const { level, room, monster } = inputs;
  return {
    panel: 'dungeon',
    place: `Dungeon level ${level}, room ${room}`,
    headline: `${heads(monster)} behind the door`,
    brief: `${heads(monster)}, ${mood(reaction)}`,
    players: { place: `Dungeon, room ${room}`, headline: seeming(monster), starts: 'seen' },
    lines: [
      { ...reactionLine('', reaction), tally: { encounters: 1 } },
      surpriseLine('', surprised),
      { ...monsterLine(library, monster, '_monster'), label: 'Who' },
    ],
  };
}

export function turnDraft(
  { encounter, shifts, time }: ResultOf<'nextTurn'>,
  { level }: InputsOf<'nextTurn'>,
  { library }: Setting,
): Draft {
  const place = `Dungeon level ${level}`;
  const text = encounter ? 'A wandering monster' : 'No wandering monster';
  const lines: Line[] = [
    { path: 'check', label: 'Check', text, rulings: ['S21'], minor: true },
    ...shiftLines(shifts),
  ];
  if (encounter) return { ...encounterDraft(library, encounter, 'dungeon', place, lines), time };
  return { panel: 'dungeon', place, headline: 'A quiet turn', time, lines };
}
