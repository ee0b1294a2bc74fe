import { problemsAdding } from '../engine/tables/library';
import type { Problem } from '../engine/tables/problem';
import type { TableData } from '../engine/tables/schema';
import { OWN_PACK, shippedLibrary } from '../store/own-tables';
import { getState } from '../store/state';
import { transact } from '../store/transaction';

export const shippedTable = (id: string): TableData | undefined => shippedLibrary().tables.get(id)?.data;

const ownInUse = (): TableData[] => getState().library?.packs.find(({ id }) => id === OWN_PACK)?.tables ?? [];

/** What would be wrong if `saved` were saved and the tables with the ids `removed` were deleted. */
export function problemsOfChange(saved: TableData[], removed: string[] = []): Problem[] {
  const ids = new Set([...saved.map(({ id }) => id), ...removed]);
  return problemsAdding(shippedLibrary().packs, [...ownInUse().filter(({ id }) => !ids.has(id)), ...saved]);
}

export const saveTables = (tables: TableData[], removed: string[] = []): Promise<void> =>
  transact(async (tx) => {
    for (const id of [...removed, ...tables.map((table) => table.id)]) await tx.get('tables', id);
    for (const id of removed) tx.delete('tables', id);
    for (const table of tables) tx.put('tables', table);
  }, 'the change to your tables');
