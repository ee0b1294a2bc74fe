import { lazy, Suspense, useMemo, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { TableData } from '../../engine/packs';
import { wordsOf } from '../../game/core';
import { useLibrary, useSelector, useStore } from '../../store/context';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { TextBox } from '../../ui/fields';
import { HoldKeys } from '../../ui/hold-keys';
import { closeDialog } from '../frame';
import { ROLL_FORM } from './roll-form';
import { bestHit, searchTables } from './search';
import { groupsOf, TableList } from './table-list';
import { TableView } from './table-view';
import { TakeOut } from './take-out';

const Workbench = lazy(async () => ({ default: (await import('./workbench')).Workbench }));

export function Tables({ table: first, isAdding }: { table?: string; isAdding?: true }): ReactElement {
  const store = useStore();
  const library = useLibrary();
  const own = useSelector((state) => state.tables);
  const [query, setQuery] = useState('');
  const [chosen, setChosen] = useState(first);
  /** Opens the workbench when set. It holds a table to edit, dropped files, or neither for pasting. */
  const [work, setWork] = useState<{ table?: TableData; files?: File[] } | undefined>(isAdding && {});
  const words = wordsOf(query);
  const hits = useMemo(() => searchTables(library, wordsOf(query)), [library, query]);
  const groups = groupsOf(store, library, own, hits);
  const data =
    library.tables.get(chosen ?? '')?.data ?? own.get(chosen ?? '') ?? bestHit(hits, words)?.table.data;

  const search = (text: string): void => {
    setQuery(text);
    setChosen(undefined);
  };
  /** Moves through the list with the arrow keys, from the search box or from the list itself. */
  const walk = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const ids = groups.flatMap(({ tables }) => tables.map(({ id }) => id));
    setChosen(ids[ids.indexOf(data?.id ?? '') + step] ?? chosen);
  };
  const done = (saved?: string): void => {
    setWork(undefined);
    if (!saved) return;
    setQuery('');
    setChosen(saved);
  };
  return (
    <Dialog
      title="Tables"
      size="full"
      onClose={() => closeDialog(store)}
      onFiles={(files) => setWork({ files })}
    >
      <div className="flex shrink-0 flex-col gap-2 md:w-80">
        <TextBox
          data-first
          type="search"
          form={ROLL_FORM}
          label="Search tables and rows"
          placeholder="Search tables and rows; Enter rolls"
          onKeyDown={walk}
          value={query}
          onChange={search}
        />
        <Button className="border-accent text-accent" onClick={() => setWork({})}>
          Add your own tables
        </Button>
        <TableList groups={groups} chosen={data?.id ?? ''} onChoose={setChosen} onKeyDown={walk} />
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
      <Suspense fallback={<HoldKeys />}>
        {work && <Workbench editing={work.table} files={work.files} onDone={done} />}
      </Suspense>
    </Dialog>
  );
}
