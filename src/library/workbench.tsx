import { useDeferredValue, useEffect, useMemo, useState, type ReactElement } from 'react';
import { counted } from '../display/words';
import { plain } from '../engine/roll';
import { checkTables } from '../engine/tables/check';
import type { Problem } from '../engine/tables/problem';
import type { TableData } from '../engine/tables/schema';
import { problemsOfChange, saveTables } from './saving';
import { getState } from '../store/state';
import { Button } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { Dialog } from '../ui/dialog';
import { Select } from '../ui/fields';
import { Draft } from './draft';
import { purposeProblems } from './drafts';
import { Intake, knownTables, readDropped, type Reading } from './intake';
import { ProblemList } from './problem-list';

function problemsOf(drafts: TableData[]): Problem[] {
  if (drafts.length === 0) return [];
  const kept = [...getState().tables.values()].filter(({ id }) => !drafts.some((draft) => draft.id === id));
  return [
    ...drafts.flatMap((draft) => purposeProblems(draft, [...kept, ...drafts])),
    ...problemsOfChange(plain(drafts)),
  ];
}

/** What only the reading could notice. The rest is checked again at every change. */
function remarksOn({ tables, problems }: Reading): Problem[] {
  if (problems.length === 0) return [];
  const live = checkTables(tables, knownTables());
  const isLive = new Set(
    live.map(({ table, kind, row, range }) => `${table} ${kind} ${row} ${String(range)}`),
  );
  return problems.filter(
    ({ table, kind, row, range }) => !isLive.has(`${table} ${kind} ${row} ${String(range)}`),
  );
}

interface Props {
  /** With none, tables are pasted or dropped in. */
  editing?: TableData;
  files?: File[];
  onDone: (saved?: string) => void;
}

/** Tables on their way in, or one being edited. Nothing is stored until Save. */
export default function Workbench({ editing, files, onDone }: Props): ReactElement {
  const [drafts, setDrafts] = useState(editing ? [editing] : []);
  const [read, setRead] = useState(drafts);
  const [waiting, setWaiting] = useState<Reading>();
  const [remarks, setRemarks] = useState<Problem[]>([]);
  const [shown, setShown] = useState(0);
  const [isLeaving, setLeaving] = useState(false);
  const checked = useDeferredValue(drafts);
  const problems = useMemo(() => problemsOf(checked), [checked]);
  const table = drafts[shown];

  const show = (reading: Reading): void => {
    setDrafts(reading.tables);
    setRead(reading.tables);
    setRemarks(remarksOn(reading));
    setShown(0);
    setWaiting(undefined);
  };
  /** A new reading would undo the referee's repairs, so after any it waits to be asked for. */
  const take = (reading: Reading): void =>
    drafts === read || drafts.length === 0 ? show(reading) : setWaiting(reading);
  const drop = (dropped: File[]): unknown => !editing && readDropped(dropped).then(take);
  useEffect(() => {
    if (files) void readDropped(files).then(show);
  }, [files]);
  const repair = (tables: TableData[], id: string): void => {
    setDrafts(tables);
    setShown(
      Math.max(
        0,
        tables.findIndex((one) => one.id === id),
      ),
    );
  };
  const leaveOut = (): void => {
    setDrafts(drafts.toSpliced(shown, 1));
    setShown(0);
  };
  const isSound = (found: Problem[]): boolean => drafts.length > 0 && found.every(({ harmless }) => harmless);
  const save = (): unknown => isSound(problemsOf(drafts)) && saveTables(drafts).then(() => onDone(table?.id));
  const leave = (): void => (drafts.length === 0 || drafts[0] === editing ? onDone() : setLeaving(true));

  const footer = (
    <>
      <p role="status" className="hint grow">
        {drafts.length > 0 &&
          (isSound(problems)
            ? 'Ready to save.'
            : `${counted(problems.filter(({ harmless }) => !harmless).length, 'problem')} to mend before saving.`)}
      </p>
      <Button onClick={leave}>Cancel</Button>
      <Button look="main" disabled={!isSound(problems)} onClick={save}>
        Save {drafts.length > 1 ? `${drafts.length} tables` : 'the table'}
      </Button>
    </>
  );
  return (
    <Dialog
      title={editing ? `Edit “${editing.name}”` : 'Add your own tables'}
      size="full"
      onClose={leave}
      onFiles={drop}
      footer={footer}
    >
      {!editing && <Intake onRead={take} />}
      <div className="flex min-w-0 grow flex-col gap-2">
        {waiting && (
          <p role="alert" className="row fault">
            This preview has changes of yours, so the new text is not in it yet.
            <Button onClick={() => show(waiting)}>Drop my changes and read it</Button>
          </p>
        )}
        {remarks.length + problems.length > 0 && (
          <div
            role="group"
            aria-label="Problems"
            tabIndex={0}
            className="bg-wash max-h-40 shrink-0 overflow-y-auto rounded-sm px-3 py-1"
          >
            <ProblemList problems={remarks} tables={drafts} />
            <ProblemList problems={problems} tables={checked} onRepair={repair} />
          </div>
        )}
        {drafts.length > 1 && (
          <div className="row">
            <Select
              label={`${drafts.length} tables found`}
              value={shown}
              options={drafts.map(({ name }, index) => [index, name] as const)}
              onChange={setShown}
            />
            <Button onClick={leaveOut}>Leave this one out</Button>
          </div>
        )}
        {table ? (
          <Draft
            key={shown}
            table={table}
            drafts={drafts}
            problems={problems}
            editing={editing?.id}
            onChange={setDrafts}
          />
        ) : (
          <p className="text-faint m-auto max-w-sm font-serif text-lg">
            A preview appears here, with the die, each row’s chance and anything that needs mending. Nothing
            is saved until you say so.
          </p>
        )}
      </div>
      {isLeaving && (
        <Confirm
          title="Leave without saving?"
          text="What you pasted or changed here will be lost."
          action="Leave"
          onAgree={() => onDone()}
          onClose={() => setLeaving(false)}
        />
      )}
    </Dialog>
  );
}
