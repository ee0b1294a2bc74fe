import { dequal } from 'dequal/lite';
import type { TableData } from '../../engine/packs';
import { plain } from '../../engine/roll';
import { newId } from '../../import/cells';
import { withNewId } from './relink';

// How unsaved tables stand to those that the referee has stored.

type Stored = ReadonlyMap<string, TableData>;
type IsShipped = (id: string) => boolean;

export interface Change {
  saved: TableData[];
  removed: string[];
}

/** Ids are made from names, so two referees' tables can share one by chance. The newcomer gets another. */
export function besideStored(incoming: TableData[], stored: Stored, isShipped: IsShipped): TableData[] {
  const taken = new Set([...stored.keys(), ...incoming.map(({ id }) => id)]);
  return incoming
    .filter(
      (table) =>
        stored.has(table.id) && !isShipped(table.id) && !dequal(plain(stored.get(table.id)), plain(table)),
    )
    .reduce((all, { id, name }) => withNewId(all, id, newId(name, taken)), incoming);
}

/**
 * A table that was opened under the id `opened` and now has another use moves there. The referee's links follow it,
 * unless a shipped table comes back to answer them.
 */
export function changeOf(
  unsaved: TableData[],
  opened: string | undefined,
  stored: Stored,
  isShipped: IsShipped,
): Change {
  const saved = plain(unsaved);
  const to = saved[0]?.id;
  if (!opened || !to || to === opened || !stored.has(opened)) return { saved, removed: [] };
  if (isShipped(opened)) return { saved, removed: [opened] };
  const others = [...stored.values()].filter(({ id }) => id !== opened && id !== to);
  const relinked = withNewId(others, opened, to).filter((table, index) => !dequal(table, others[index]));
  return { saved: [...saved, ...relinked], removed: [opened] };
}

/** The stored tables whose place the unsaved ones would take, other than the one that was opened. */
export const displacedBy = (unsaved: TableData[], opened: string | undefined, stored: Stored): TableData[] =>
  unsaved.flatMap((table) => {
    const other = table.id === opened ? undefined : stored.get(table.id);
    return other && !dequal(plain(other), plain(table)) ? [other] : [];
  });
