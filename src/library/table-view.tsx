import { useState, type ReactElement } from 'react';
import { joined } from '../display/words';
import type { TableData } from '../engine/tables/schema';
import { linksIn } from '../engine/tables/template';
import RulingNotes from '../result/ruling-notes';
import { changeCampaign } from '../store/campaigns';
import { problemsOfChange, saveTables, shippedTable } from './saving';
import { rollTable } from '../store/rolling';
import { useCampaign, useLibrary, useStore } from '../store/state';
import { closeDialog } from '../store/view';
import { Button } from '../ui/button';
import { Confirm, type Question } from '../ui/confirm';
import { TableRows } from './table-rows';
import { TakeOut } from './take-out';

interface Props {
  data: TableData;
  words: string[];
  onChoose: (id: string) => void;
  onEdit: (table: TableData) => void;
}

const togglePin = (id: string): Promise<void> =>
  changeCampaign(({ pinned }) => ({
    pinned: pinned.includes(id) ? pinned.filter((other) => other !== id) : [...pinned, id],
  }));

export function TableView({ data, words, onChoose, onEdit }: Props): ReactElement {
  const { id, name, note, ward, treasureType, rulings = [] } = data;
  const library = useLibrary();
  const table = library.tables.get(id);
  const own = useStore((state) => state.tables.get(id));
  const isPinned = useCampaign().pinned.includes(id);
  const [question, setQuestion] = useState<Question>();
  const [fault, setFault] = useState('');
  const callers = [...library.tables.values()].filter(
    (other) => other.id !== id && other.rows.some(({ tokens }) => linksIn(tokens).includes(id)),
  );
  const action = shippedTable(id) ? 'Reset' : 'Delete';

  const remove = (): void => {
    const blocking = problemsOfChange([], [id]).find(({ harmless }) => !harmless);
    if (blocking)
      return setFault(
        `“${library.tables.get(blocking.table)?.name}” needs it, so change that first. ${blocking.message}`,
      );
    const text = `${action === 'Reset' ? 'The shipped table comes back in place of yours.' : 'Your table is removed.'} Entries already in the log stay as they are.`;
    setQuestion({
      title: `${action} “${name}”?`,
      text,
      action: `${action} the table`,
      onAgree: () => saveTables([], [id]),
    });
  };
  return (
    <div className="flex min-w-0 grow flex-col gap-2">
      <div className="row">
        <h3 className="grow font-serif text-xl font-semibold wrap-anywhere">{name}</h3>
        <Button look="main" disabled={!table} onClick={() => rollTable(id).then(closeDialog)}>
          Roll this table
        </Button>
        <Button aria-pressed={isPinned} title="A button for it under the log" onClick={() => togglePin(id)}>
          {isPinned ? 'Pinned' : 'Pin'}
        </Button>
        {/* The referee's version of a stand-in is no longer one. */}
        <Button onClick={() => onEdit(own ? { ...data, ...own } : { ...data, rulings: undefined })}>
          Edit
        </Button>
        {own && <Button onClick={remove}>{action}</Button>}
      </div>
      {fault && (
        <p role="alert" className="fault">
          {fault}
        </p>
      )}
      <div className="row justify-between">
        <p className="hint">
          {joined(
            [
              ward && `Ward ${ward.number}: ${ward.name}.`,
              treasureType && `Treasure type ${treasureType}.`,
              note,
            ],
            ' ',
          )}
        </p>
        <TakeOut label="Save as" name={name} tables={[data]} />
      </div>
      {callers.length > 0 && (
        <p className="row hint gap-0">
          Reached from
          {callers.slice(0, 12).map((other) => (
            <Button
              key={other.id}
              look="small plain"
              className="underline"
              onClick={() => onChoose(other.id)}
            >
              {other.name}
            </Button>
          ))}
        </p>
      )}
      <div tabIndex={0} role="group" aria-label="Rows" className="min-h-32 overflow-y-auto">
        {table && <TableRows table={table} words={words} onChoose={onChoose} />}
        <div className="mt-3">
          <RulingNotes ids={[...new Set([...rulings, ...data.rows.flatMap((row) => row.rulings ?? [])])]} />
        </div>
      </div>
      {question && <Confirm {...question} onClose={() => setQuestion(undefined)} />}
    </div>
  );
}
