import { join } from '../../engine/dice';
import {
  BARRIER_NAMES,
  partPath,
  type DressedRoom,
  type Plan,
  type Room,
  type RoomLink,
} from '../../engine/dungeon';
import { heldIn, type Entry, type Line } from '../core';

// These lines tell a level's story, its monsters' parts and the links between its rooms. None is for the players.

export const STORY_PATH = 'story';

export const storyLine = (text: string): Line => ({
  path: STORY_PATH,
  // Another story leaves the same monster with the name.
  again: [join(STORY_PATH, 'row')],
  label: 'Story',
  text,
  rulings: ['S171'],
  ofStory: true,
});

export function partLines({ path, monster }: Pick<Room, 'path' | 'monster'>): Line[] {
  const { part: text, named } = monster ?? {};
  if (!text) return [];
  const [label, ruling] = named ? ['Leader', 'S171'] : ['Part', 'S172'];
  return [{ path: partPath(path), label, text, rulings: [ruling], ofStory: true }];
}

const LINK_LINES: Record<RoomLink['kind'], [label: string, ruling: string]> = {
  key: ['Key', 'S173'],
  lock: ['Lock', 'S173'],
  locker: ['Locked', 'S173'],
  clue: ['Clue', 'S174'],
  warning: ['Warning', 'S175'],
};

/** Returns the lines of a room's links and of the payoff. Rerolling a link gives it other words, in the same room. */
export function linkLines({ path: room, links = [], payoff }: DressedRoom): Line[] {
  const lines = links.map(({ kind, text, path, placedAt }): Line => {
    const [label, ruling] = LINK_LINES[kind];
    const again = [kind === 'lock' ? placedAt.replace(/lock$/, 'key') : path];
    return { path, otherPaths: [placedAt], again, label, text, rulings: [ruling], ofStory: true };
  });
  return payoff
    ? [
        ...lines,
        { path: join(room, '_payoff'), label: 'Payoff', text: payoff, rulings: ['S170'], ofStory: true },
      ]
    : lines;
}

/**
 * Mends the links of a level whose doors the referee has changed. A key follows its door from a lock to a
 * portcullis and back. Any other change takes the link out, until the door is changed back.
 */
export function withMendedLinks(entry: Entry, rolled: Plan, now: Plan, rooms: Line[]): Line[] {
  const changed = new Map<string, [was?: string, is?: string]>();
  for (const { path, door } of heldIn(entry, 'room').flatMap(({ doorLinks = [] }) => doorLinks)) {
    const [was, is] = [rolled.doors[door]?.kind, now.doors[door]?.kind];
    if (!was || !is || was === is) continue;
    changed.set(path, [was, is].includes('secret') ? [] : [BARRIER_NAMES[was], BARRIER_NAMES[is]]);
  }
  if (changed.size === 0) return rooms;
  const mended = (line: Line): Line[] => {
    if (!changed.has(line.path)) return [line];
    const [was, is] = changed.get(line.path) ?? [];
    return was && is ? [{ ...line, text: line.text.replace(was, is) }] : [];
  };
  return rooms.map((room) => ({ ...room, lines: room.lines?.flatMap(mended) }));
}

/** Returns the number of the room that has the key to a door, if any has. */
export const keyRoomOf = (entry: Entry, door: number): number | undefined =>
  heldIn(entry, 'room').find(({ doorLinks }) => doorLinks?.some((link) => link.isKey && link.door === door))
    ?.room;
