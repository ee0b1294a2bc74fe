import type { TableData } from '../../engine/packs';
import type { Corrections } from '../creatures';
import type { Desk, Move } from '../desk';
import { creatureId } from '../lairs';
import type { Records } from '../records';
import { within } from '../text';

// What the referee keeps for every campaign: their own tables, and their notes on creatures.

export const saveTables =
  (tables: TableData[], removed: string[] = []): Move =>
  (desk) => {
    for (const id of removed) {
      const kept = desk.get('tables', id);
      if (kept) desk.put('tables', { ...kept, deleted: 'deleted' });
    }
    for (const table of tables) desk.put('tables', { id: table.id, stamp: 0, table });
    desk.did('the change to your tables');
  };

type Note = Records['creatures'];

function putNote(desk: Desk, id: string, name: string, change: Partial<Note>): void {
  const kept = desk.get('creatures', id);
  // A first note is written over a blank one, so that its fields are stamped.
  if (!kept) desk.put('creatures', { id, name, stamps: {} });
  desk.put('creatures', { id, name, stamps: {}, ...(kept?.deleted ? {} : kept), ...change });
  desk.did(`the change to ${name}`);
}

export const noteCreature =
  (name: string, { stats, lair }: Pick<Note, 'stats' | 'lair'>): Move =>
  (desk) =>
    putNote(desk, creatureId(name), name, stats === undefined ? { lair } : { stats: within('note', stats) });

/** Corrects figures once, for that creature of that table. One that is set to nothing is the table's again. */
export const correctFigures =
  (sort: string, name: string, change: Corrections): Move =>
  (desk) =>
    putNote(desk, sort, name, change);
