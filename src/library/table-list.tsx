import type { ReactElement } from 'react';
import { shippedTable } from './saving';
import { useLibrary, useStore } from '../store/state';
import { searchTables } from './search';

interface Props {
  words: string[];
  chosen: string;
  onChoose: (id: string) => void;
}

export function TableList({ words, chosen, onChoose }: Props): ReactElement {
  const library = useLibrary();
  const own = useStore((state) => state.tables);
  const hits = searchTables(library, words).map(({ table: { id, name }, rows }) => ({
    id,
    name,
    note: [...new Set(rows.slice(0, 4).map(({ label }) => label))].join(', '),
  }));
  const broken = [...own.values()]
    .filter(({ id }) => !library.tables.has(id))
    .map(({ id, name }) => ({ id, name, note: 'Not in use: it needs mending' }));
  const groups = [
    { name: 'Your tables', tables: [...broken, ...hits.filter(({ id }) => own.has(id))] },
    ...library.packs.map(({ name, tables }) => ({
      name,
      tables: hits.filter(({ id }) => !own.has(id) && tables.some((table) => table.id === id)),
    })),
  ].filter(({ tables }) => tables.length > 0);
  return (
    <nav aria-label="Tables found" className="min-h-24 overflow-y-auto max-md:max-h-48">
      {groups.length === 0 && <p className="hint">No table or row matches.</p>}
      {groups.map(({ name, tables }) => (
        <div key={name} className="mb-2">
          <h3 className="caption border-rule border-b">{name}</h3>
          {tables.map(({ id, name: title, note }) => (
            <button
              key={id}
              type="button"
              aria-current={id === chosen}
              className="choice block wrap-anywhere"
              onClick={() => onChoose(id)}
            >
              {title}{' '}
              {own.has(id) && shippedTable(id) && <span className="hint">(replaces a shipped table)</span>}
              {note && <span className="hint block truncate">{note}</span>}
            </button>
          ))}
        </div>
      ))}
    </nav>
  );
}
