import { DAY, HOUR } from '../../engine/common';
import { sum } from '../../engine/treasure';
import { counted, factsIn, heldIn, joined, listed, miles, type Entry } from '../core';

/** Lists rooms by number, such as "rooms 1, 3 and 10". */
export const roomsInWords = (rooms: number[]): string =>
  `${rooms.length > 1 ? 'rooms' : 'room'} ${listed(rooms.map(String))}`;

/** Returns a key that is equal for quiet entries that may share a line: those of one panel and one level. */
export const quietKind = (entry: Entry): string | undefined =>
  entry.quiet ? joined([entry.display.panel, heldIn(entry, 'visit')[0]?.site]) : undefined;

/** Returns the rooms that a move passed through and stopped in. A walk of format 2 has only the last. */
function roomsOf(entry: Entry): number[] {
  const [visit] = heldIn(entry, 'visit');
  const sights = factsIn(entry, 'explored').flatMap(({ sights = [] }) => sights);
  return [...sights, visit].flatMap((place) => place?.room ?? []);
}

/** Summarises a run of quiet entries of one kind, such as "3 quiet turns". They are oldest first. */
export function quietWords(entries: readonly Entry[], turnMinutes: number): string {
  const made = sum(entries.flatMap((entry) => factsIn(entry, 'marched').map((march) => march.miles)));
  const minutes = sum(
    entries.flatMap((entry) => factsIn(entry, 'clock').map(({ from, time }) => time - from)),
  );
  const rooms = [...new Set(entries.flatMap(roomsOf))];
  const [unit, length] =
    entries[0]?.display.panel === 'dungeon'
      ? ['turn', turnMinutes]
      : minutes >= 2 * DAY
        ? ['day', DAY]
        : ['hour', HOUR];
  const where = rooms.length > 0 && roomsInWords(rooms);
  const places = entries.flatMap((entry) => factsIn(entry, 'passed').flatMap((fact) => fact.places));
  const passed = listed([...new Set(places.flatMap(({ name, isAside }) => (isAside ? [] : name)))]);
  const count = Math.round(minutes / length);
  return joined([
    count ? counted(count, `quiet ${unit}`) : 'A quiet moment',
    made && miles(made),
    where,
    passed && `past ${passed}`,
  ]);
}
