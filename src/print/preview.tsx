import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { clockTime } from '../display/words';
import { findWords } from '../store/finds';
import { logOf, type Logged } from '../store/log';
import { usePref } from '../store/prefs';
import { campaignOf, getState, useStore } from '../store/state';
import { transact } from '../store/transaction';
import { closeDialog } from '../store/view';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Check, Select } from '../ui/fields';
import { NumberSetting } from '../ui/number-setting';
import { download } from '../ui/files';
import { useMore } from '../ui/more';
import { sheetMarkdown } from './markdown';
import { Pages } from './pages';
import { useJob } from './printer';
import { sessionRows, sheetOf, type Job } from './sheet';

const COPIES = [
  ['referee', 'Referee’s copy'],
  ['players', 'Players’ copy'],
] as const;
const PAPERS = [
  ['a4', 'A4'],
  ['letter', 'Letter'],
] as const;

const readDice = (rows: Logged[]): Promise<Job['dice']> =>
  transact(async (tx) => {
    const rolls = await Promise.all(rows.map(({ entry }) => tx.get('rolls', entry.id)));
    return new Map(rolls.flatMap((roll) => (roll ? [[roll.id, roll.throws]] : [])));
  });

interface SelectionProps {
  rows: Logged[];
  left: Set<string>;
  onChange: (left: Set<string>) => void;
}

function Selection({ rows, left, onChange }: SelectionProps): ReactElement {
  const [shown, more] = useMore(rows, 200, 'entries');
  const set = (key: string, isIn: boolean): void =>
    onChange(new Set(isIn ? [...left].filter((other) => other !== key) : [...left, key]));
  return (
    <div role="group" aria-label="Entries to include" className="flex min-h-32 flex-col">
      <div className="row border-rule border-b pb-1">
        <span className="caption grow">Entries</span>
        <Button look="small" onClick={() => onChange(new Set())}>
          All
        </Button>
        <Button look="small" onClick={() => onChange(new Set(rows.map(({ key }) => key)))}>
          None
        </Button>
      </div>
      <div className="flex flex-col overflow-y-auto pl-1 max-md:max-h-40">
        {shown.map(({ key, entry, found, time }) => {
          const words =
            found === undefined
              ? (entry.display.brief ?? entry.display.headline)
              : findWords(entry, found).headline;
          return (
            <Check
              key={key}
              checked={!left.has(key)}
              onChange={(isIn) => set(key, isIn)}
              label={
                <span className="truncate">
                  {clockTime(time)}: {words}
                </span>
              }
            />
          );
        })}
        {more}
      </div>
    </div>
  );
}

export default function Preview({ entry }: { entry?: string }): ReactElement {
  const state = useStore();
  const [copy, setCopy] = useState<'referee' | 'players'>('referee');
  const [paper, setPaper] = usePref<'a4' | 'letter'>(
    'paper',
    /-(US|CA)$/.test(navigator.language) ? 'letter' : 'a4',
  );
  const [shares, setShares] = useState(campaignOf(state).party.members.length || 1);
  const [dice, setDice] = useState<Job['dice']>();
  const [left, setLeft] = useState(new Set<string>());
  const players = copy === 'players';

  // One entry comes with its finds, which are all that the players see of a hoard.
  const all = useMemo(
    () => (entry ? logOf(state).filter((row) => row.entry.id === entry) : sessionRows(state)),
    [state, entry],
  );
  const job = useMemo(
    () => ({ players, paper, shares, dice, alone: !!entry, rows: all.filter(({ key }) => !left.has(key)) }),
    [players, paper, shares, dice, entry, all, left],
  );
  useEffect(() => {
    useJob.setState({ job });
    return () => useJob.setState({ job: {} });
  }, [job]);
  const sheet = sheetOf(state, job);

  const footer = (
    <>
      <Button
        onClick={() =>
          download(
            `${sheet.title}, ${players ? 'players' : 'referee'}.md`,
            sheetMarkdown(sheetOf(getState(), job)),
          )
        }
      >
        Save as Markdown
      </Button>
      <Button look="main" onClick={() => print()}>
        Print this copy
      </Button>
    </>
  );
  return (
    <Dialog
      title={entry ? 'Preview of one entry' : 'Preview'}
      size="full"
      onClose={closeDialog}
      footer={footer}
    >
      <div className="flex shrink-0 flex-col gap-2 md:w-72">
        <Select label="Copy" value={copy} options={COPIES} onChange={setCopy} />
        <Select label="Paper" value={paper} options={PAPERS} onChange={setPaper} />
        {players ? (
          <>
            <NumberSetting
              label="Shares"
              bounds={{ least: 1, most: 99, decimal: true }}
              value={shares}
              onValid={(value = 1) => setShares(value)}
            />
            <p className="hint">It holds only what is marked as seen or found.</p>
          </>
        ) : (
          <Check
            label="With the dice"
            checked={!!dice}
            onChange={(on) => (on ? void readDice(all).then(setDice) : setDice(undefined))}
          />
        )}
        {all.length > 1 && <Selection rows={all} left={left} onChange={setLeft} />}
      </div>
      <div
        tabIndex={0}
        role="document"
        aria-label="The copy"
        className="bg-desk min-h-64 grow overflow-auto p-4"
      >
        <div
          className={`mx-auto min-h-full bg-white px-[14mm] py-[15mm] shadow-md ${paper === 'a4' ? 'w-[210mm]' : 'w-[8.5in]'}`}
        >
          <Pages sheet={sheet} paper={paper} />
        </div>
      </div>
    </Dialog>
  );
}
