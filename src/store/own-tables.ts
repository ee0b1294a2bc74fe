import { loadLibrary, problemsAdding, type Library } from '../engine/tables/library';
import type { Problem } from '../engine/tables/problem';
import { PACK_FORMAT, type TableData } from '../engine/tables/schema';
import { getState, messageOf, setState, warn } from './state';
import { transact } from './transaction';

let shipped = loadLibrary([]);

export const setShipped = (library: Library): void => void (shipped = library);

export const shippedTable = (id: string): TableData | undefined => shipped.tables.get(id)?.data;

const faultsOf = (tables: TableData[]): Problem[] =>
  problemsAdding(shipped.packs, tables).filter(({ harmless }) => !harmless);

/** Lays the referee's tables over the shipped ones. One that cannot be rolled is left out, and stays stored. */
export function adoptOwnTables(): void {
  let tables = [...getState().tables.values()];
  const left: string[] = [];
  for (let fault; tables.length > 0 && (fault = faultsOf(tables)[0]);) {
    const { table: id, message } = fault;
    const table = tables.find((own) => own.id === id) ?? tables.at(-1);
    left.push(`“${table?.name}”: ${message}`);
    tables = tables.filter((own) => own !== table);
  }
  let library = shipped;
  try {
    if (tables.length > 0)
      library = loadLibrary([
        ...shipped.packs,
        { format: PACK_FORMAT, id: 'my-tables', name: 'Your tables', tables },
      ]);
  } catch (error) {
    left.push(messageOf(error));
  }
  setState({ library });
  warn(
    'tables',
    left.length
      ? `Some of your tables are not in use until you mend them under Tables. ${left.join(' ')}`
      : undefined,
  );
}

const ownInUse = (): TableData[] =>
  getState().library?.packs.find(({ id }) => id === 'my-tables')?.tables ?? [];

/** What would be wrong if `saved` were saved and the tables with the ids `removed` were deleted. */
export function problemsOfChange(saved: TableData[], removed: string[] = []): Problem[] {
  const ids = new Set([...saved.map(({ id }) => id), ...removed]);
  return problemsAdding(shipped.packs, [...ownInUse().filter(({ id }) => !ids.has(id)), ...saved]);
}

export const saveTables = (tables: TableData[], removed: string[] = []): Promise<void> =>
  transact(async (tx) => {
    for (const id of [...removed, ...tables.map((table) => table.id)]) await tx.get('tables', id);
    for (const id of removed) tx.delete('tables', id);
    for (const table of tables) tx.put('tables', table);
  }, 'the change to your tables');
