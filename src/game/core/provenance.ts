import { allLines, type Line } from './display';
import type { DisplayContext } from './display-context';
import { throwsByLine } from './throws';

/** Marks each line with the rulings and stand-in rules behind its throws, and any total set by hand. */
export function markLines(lines: Line[], { library, throws: all }: DisplayContext): void {
  const owned = throwsByLine(lines, all);
  for (const line of allLines(lines).reverse()) {
    const throws = owned.get(line) ?? [];
    const ids = new Set(line.rulings);
    for (const made of throws) {
      const table = library.tables.get(made.table ?? '');
      const row = table?.rows.find(({ id }) => id === made.row);
      for (const id of [...(table?.rulings ?? []), ...(row?.rulings ?? [])]) ids.add(id);
      if (made.set) line.set = made.set;
    }
    if (throws.length > 0 || line.lines?.some(({ dice }) => dice)) line.dice = true;
    if ([...ids].some((id) => library.rulings.get(id)?.origin)) line.standIn = true;
    line.rulings = ids.size ? [...ids] : undefined;
    if (!line.otherPaths?.length) delete line.otherPaths;
  }
}
