import type { TableData } from '../../engine/packs';
import type { Corrections } from '../creatures';
import type { Move, MoveContext } from '../desk';
import { creatureId } from '../lairs';
import type { Records } from '../records';
import { within } from '../text';

// What the referee keeps for every campaign: their own tables, and their notes on creatures.

export const saveTables =
  (tables: TableData[], removed: string[] = []): Move =>
  (context) => {
    for (const id of removed) {
      const kept = context.get('tables', id);
      if (kept) context.put('tables', { ...kept, deleted: 'deleted' });
    }
    for (const table of tables) context.put('tables', { id: table.id, stamp: 0, table });
    context.did('the change to your tables');
  };

type Note = Records['creatures'];

function putNote(context: MoveContext, id: string, name: string, change: Partial<Note>): void {
  const kept = context.get('creatures', id);
  // A first note is written over a blank one, so that its fields are stamped.
  if (!kept) context.put('creatures', { id, name, stamps: {} });
  context.put('creatures', { id, name, stamps: {}, ...(kept?.deleted ? {} : kept), ...change });
  context.did(`the change to ${name}`);
}

export const noteCreature =
  (name: string, { stats, lair }: Pick<Note, 'stats' | 'lair'>): Move =>
  (context) =>
    putNote(
      context,
      creatureId(name),
      name,
      stats === undefined ? { lair } : { stats: within('note', stats) },
    );

/** Corrects figures once, for that creature of that table. One that is set to nothing is the table's again. */
export const correctFigures =
  (sort: string, name: string, change: Corrections): Move =>
  (context) =>
    putNote(context, sort, name, change);
