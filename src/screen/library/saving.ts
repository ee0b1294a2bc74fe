import { problemsAdding, type Problem } from '../../engine/library';
import type { TableData } from '../../engine/packs';
import { saveTables as saving } from '../../game/moves/library';
import { OWN_PACK } from '../../game/own-tables';
import { getState, play } from '../store';

export const shippedTable = (id: string): TableData | undefined => getState().shipped.tables.get(id)?.data;

export const isShipped = (id: string): boolean => getState().shipped.tables.has(id);

const ownInUse = (): TableData[] => getState().library.packs.find(({ id }) => id === OWN_PACK)?.tables ?? [];

/** What would be wrong if `saved` were saved and the tables with the ids `removed` were deleted. */
export function problemsOfChange(saved: TableData[], removed: string[] = []): Problem[] {
  const ids = new Set([...saved.map(({ id }) => id), ...removed]);
  return problemsAdding(getState().shipped.packs, [...ownInUse().filter(({ id }) => !ids.has(id)), ...saved]);
}

export const saveTables = (tables: TableData[], removed: string[] = []): Promise<void> =>
  play(saving(tables, removed));
