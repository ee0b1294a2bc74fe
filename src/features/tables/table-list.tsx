import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import type { Library } from '../../engine/library';
import type { TableData } from '../../engine/packs';
import type { Store } from '../../store/store';
import { isShipped } from './saving';
import { otherNames, type Hit } from './search';

interface Group {
  name: string;
  tables: { id: string; name: string; note: string; replaces?: boolean }[];
}

/** Groups the search hits for the list, with the referee's tables first and then each pack's. */
export function groupsOf(
  store: Store,
  library: Library,
  own: ReadonlyMap<string, TableData>,
  hits: Hit[],
): Group[] {
  const found = hits.map(({ table, rows }) => ({
    id: table.id,
    name: table.name,
    note:
      [...new Set(rows.slice(0, 4).map(({ label }) => label.slice(0, 80)))].join(', ') ||
      (own.has(table.id) ? otherNames(library, table) : ''),
    replaces: own.has(table.id) && isShipped(store, table.id),
  }));
  const broken = [...own.values()]
    .filter(({ id }) => !library.tables.has(id))
    .map(({ id, name }) => ({ id, name, note: 'Not in use: it needs mending' }));
  return [
    { name: 'Your tables', tables: [...broken, ...found.filter(({ id }) => own.has(id))] },
    ...library.packs.map(({ name, tables }) => ({
      name,
      tables: found.filter(({ id }) => !own.has(id) && tables.some((table) => table.id === id)),
    })),
  ].filter(({ tables }) => tables.length > 0);
}

interface Props {
  groups: Group[];
  chosen: string;
  onChoose: (id: string) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** Lists the tables. Only the chosen one is a Tab stop, so that Tab passes the list in one press. */
export function TableList({ groups, chosen, onChoose, onKeyDown }: Props): ReactElement {
  const list = useRef<HTMLElement>(null);
  const ids = groups.flatMap(({ tables }) => tables.map(({ id }) => id));
  const stop = ids.includes(chosen) ? chosen : ids[0];
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (list.current?.contains(document.activeElement)) current?.focus();
    else current?.scrollIntoView?.({ block: 'nearest' });
  }, [chosen]);
  return (
    <nav ref={list} aria-label="Tables found" className="min-h-24 overflow-y-auto max-md:max-h-48">
      {groups.length === 0 && <p className="hint">No table or row matches.</p>}
      {groups.map(({ name, tables }) => (
        <div key={name} className="mb-2">
          <h3 className="caption border-rule border-b">{name}</h3>
          {tables.map(({ id, name: title, note, replaces }) => (
            <button
              key={id}
              type="button"
              tabIndex={id === stop ? 0 : -1}
              aria-current={id === chosen}
              className="choice block wrap-anywhere"
              onClick={() => onChoose(id)}
              onKeyDown={onKeyDown}
            >
              {title} {replaces && <span className="hint">(replaces a shipped table)</span>}
              {note && <span className="hint block truncate">{note}</span>}
            </button>
          ))}
        </div>
      ))}
    </nav>
  );
}
