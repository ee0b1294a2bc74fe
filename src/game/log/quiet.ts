import { DAY, HOUR } from '../../engine/common';
import { sum } from '../../engine/treasure';
import { counted, factsIn, heldIn, joined, miles, type Entry } from '../core';

/** Summarises a run of quiet entries from one panel, such as "3 quiet turns". They are oldest first. */
export function quietWords(entries: readonly Entry[], turnMinutes: number): string {
  const made = sum(entries.flatMap((entry) => factsIn(entry, 'marched').map((march) => march.miles)));
  const minutes = sum(
    entries.flatMap((entry) => factsIn(entry, 'clock').map(({ from, time }) => time - from)),
  );
  const rooms = [...new Set(entries.flatMap((entry) => heldIn(entry, 'visit')[0]?.room ?? []))];
  const [unit, length] =
    entries[0]?.display.panel === 'dungeon'
      ? ['turn', turnMinutes]
      : minutes >= 2 * DAY
        ? ['day', DAY]
        : ['hour', HOUR];
  const where =
    rooms.length > 0 &&
    `${rooms.length > 1 ? 'rooms' : 'room'} ${rooms.length > 4 ? `${rooms[0]} to ${rooms.at(-1)}` : rooms.join(', ')}`;
  const count = Math.round(minutes / length);
  return joined([count ? counted(count, `quiet ${unit}`) : 'A quiet moment', made && miles(made), where]);
}
