import { grouped } from '../common';
import type { Dice } from '../dice';
import { lookUp, readNamed, type Library } from '../library';
import type { Row } from '../packs';
import { drawFitting, fill, standingRow, type Blanks } from './blanks';
import type { Feature } from './dressing';
import { placeLinks, type LinkKind, type PlacedLink, type RoomToLink } from './link-places';
import type { DoorKind, Plan } from './plan';
import { wayIn } from './way-in';

/** Something in a room that leads to another: a key or what it opens, a clue, or a warning. */
export interface RoomLink {
  kind: LinkKind;
  text: string;
  /** The room that it points at. */
  to: number;
  /** The index of the door that it is about, if it is about one. */
  door?: number;
  /** Its words are thrown under `path`, and its room is chosen by the throw at `placedAt`. */
  path: string;
  placedAt: string;
}

const TABLES: Partial<Record<LinkKind, string>> = {
  warning: 'dungeon-warnings',
  clue: 'dungeon-clues',
  key: 'dungeon-keys',
  locker: 'dungeon-lockers',
};

export const BARRIER_NAMES: Partial<Record<DoorKind, string>> = {
  locked: 'locked door',
  portcullis: 'portcullis',
  secret: 'secret door',
};

/** Returns one of the story's fixed phrases with its blanks filled, or `otherwise` if the table lacks it. */
export const fixedPhrase = (library: Library, name: string, blanks: Blanks, otherwise: string): string =>
  fill(lookUp(library, 'story-words', name) ?? otherwise, blanks);

/** Finds advice by the trap's own words, so that a trap that is reworded never gets advice that is false. */
export function adviceOn(library: Library, trap?: Pick<Feature, 'text'>): string | undefined {
  const text = trap?.text.toLowerCase() ?? '';
  const rows = library.tables.get('trap-advice')?.rows.flatMap((row) => readNamed(row) ?? []) ?? [];
  const advice = rows.find(({ name }) => text.includes(name.toLowerCase()))?.text;
  return advice ?? lookUp(library, 'story-words', 'Any trap');
}

/** Rolls a level's keys, clues and warnings, and returns them by room number. */
export function rollLinks(
  library: Library,
  dice: Dice,
  plan: Plan,
  rooms: (RoomToLink & { trap?: Feature })[],
  goal: number,
): Map<number, RoomLink[]> {
  const placed = placeLinks(dice.at('links'), wayIn(plan, rooms.length), rooms, goal);
  const worded = placed.map(({ id, ends }) =>
    ends.map((end) => ({
      ...end,
      at: dice.at('room').at(end.room).at(`_${id}`).at(end.kind),
      table: library.tables.get(TABLES[end.kind] ?? ''),
    })),
  );
  const used = new Set(worded.flat().map(({ at, table }) => table && standingRow(at, table)));
  const isUnused = (row: Row): boolean => !used.has(row);

  function linksOf({ room: subject, barrier }: PlacedLink, index: number): (RoomLink & { room: number })[] {
    const ends = (worded[index] ?? []).map((end) => {
      const drawn = end.table && drawFitting(library, end.at, end.table, () => true, isUnused);
      used.add(drawn?.row);
      return { ...end, text: drawn?.text ?? '' };
    });
    const locker = ends.find(({ kind }) => kind === 'locker');
    const box = locker && readNamed({ label: locker.text });
    const target = subject ?? locker?.room ?? 0;
    const where = {
      kind: barrier && BARRIER_NAMES[barrier.kind],
      wall: barrier?.wall,
      room: `room ${target}`,
    };
    const door = barrier && fixedPhrase(library, 'Door', where, 'the <kind> of <room>');
    const lock = door ?? `the ${box?.name ?? 'box'} in ${where.room}`;
    const advice = adviceOn(library, rooms[target - 1]?.trap);
    return ends.map(({ kind, room, path, at, text }, place) => {
      // The first end points at the subject, and the second points back at the first.
      const to = place === 0 ? target : (ends[0]?.room ?? room);
      const blanks = { ...where, room: `room ${to}`, door, lock, advice };
      const words =
        kind === 'lock'
          ? fixedPhrase(library, 'Lock', blanks, 'Its key is in <room>.')
          : fill((kind === 'locker' && box?.text) || text, blanks);
      return {
        room,
        kind,
        text: words,
        to,
        ...(barrier && { door: barrier.door }),
        path: at.path,
        placedAt: path,
      };
    });
  }
  const links = placed.flatMap(linksOf).filter(({ text }) => text);
  return grouped(links, ({ room }) => room);
}
