import { loadLibrary, problemsAdding, type Library } from '../engine/tables/library';
import type { Problem } from '../engine/tables/problem';
import { PACK_FORMAT, type TableData } from '../engine/tables/schema';
import { getState, messageOf, setState, warn } from './state';

export const OWN_PACK = 'my-tables';

let shipped = loadLibrary([]);

export const setShipped = (library: Library): void => void (shipped = library);

export const shippedLibrary = (): Library => shipped;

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
        { format: PACK_FORMAT, id: OWN_PACK, name: 'Your tables', tables },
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
