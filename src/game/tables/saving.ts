import type { TableData } from '../../engine/packs';
import { changeSettings, type Move } from '../core';

export const saveTables =
  (tables: TableData[], removed: string[] = []): Move =>
  (context) => {
    for (const id of removed) {
      const kept = context.get('tables', id);
      if (kept) context.put('tables', { ...kept, deleted: 'deleted' });
    }
    for (const table of tables) context.put('tables', { id: table.id, stamp: 0, table });
    context.setUndoLabel('the change to your tables');
  };

export const togglePin =
  (table: string): Move =>
  (context) => {
    const { pinned } = context.campaign;
    const others = pinned.filter((id) => id !== table);
    changeSettings('the pinned tables', {
      pinned: others.length < pinned.length ? others : [...pinned, table],
    })(context);
  };
