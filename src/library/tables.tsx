import { lazy, Suspense, useState, type ReactElement } from 'react';
import type { TableData } from '../engine/tables/schema';
import { useLibrary, useStore } from '../store/state';
import { closeDialog } from '../store/view';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextBox } from '../ui/fields';
import { bestHit, searchTables, wordsOf } from './search';
import { TableList } from './table-list';
import { TableView } from './table-view';
import { TakeOut } from './take-out';

const Workbench = lazy(() => import('./workbench'));

export default function Tables({ table: first }: { table?: string }): ReactElement {
  const library = useLibrary();
  const own = useStore((state) => state.tables);
  const [query, setQuery] = useState('');
  const [chosen, setChosen] = useState(first);
  /** The table being edited, or files that were dropped, or neither for tables to be pasted in. */
  const [work, setWork] = useState<{ table?: TableData; files?: File[] }>();
  const words = wordsOf(query);
  const data =
    library.tables.get(chosen ?? '')?.data ??
    own.get(chosen ?? '') ??
    bestHit(searchTables(library, words))?.table.data;

  const search = (text: string): void => {
    setQuery(text);
    setChosen(undefined);
  };
  const done = (saved?: string): void => {
    setWork(undefined);
    if (!saved) return;
    setQuery('');
    setChosen(saved);
  };
  return (
    <Dialog title="Tables" size="full" onClose={closeDialog} onFiles={(files) => setWork({ files })}>
      <div className="flex shrink-0 flex-col gap-2 md:w-80">
        <TextBox
          data-first
          type="search"

          label="Search tables and rows"
          placeholder="Search tables and rows"
          value={query}
          onChange={search}
        />
        <Button className="border-accent text-accent" onClick={() => setWork({})}>
          Add your own tables
        </Button>
        <TableList words={words} chosen={data?.id ?? ''} onChoose={setChosen} />
        {own.size > 0 && <TakeOut label="Save all yours as" name="My tables" tables={[...own.values()]} />}
      </div>
      {data && (
        <TableView
          key={data.id}
          data={data}
          words={words}
          onChoose={setChosen}
          onEdit={(table) => setWork({ table })}
        />
      )}
      <Suspense>{work && <Workbench editing={work.table} files={work.files} onDone={done} />}</Suspense>
    </Dialog>
  );
}
