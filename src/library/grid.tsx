import { useMemo, useState, type ReactElement } from 'react';
import { rowChances } from '../engine/tables/coverage';
import { rangesOf, type RowData, type TableData } from '../engine/tables/schema';
import { newRowId, readRange, readRowText, writeRange, writeRowText } from '../import/cells';
import { Button, IconButton } from '../ui/button';
import { Select, TextBox } from '../ui/fields';
import { readNumber } from '../ui/numbers';
import { evenly, swapped } from './drafts';
import { percent } from './search';

const PAGE = 100;

interface CellProps {
  label: string;
  value: string;
  className: string;
  isBad?: boolean;
  autoFocus?: boolean;
  onType: (text: string) => void;
}

/** Passes on every keystroke, and shows what was typed rather than its tidied form until it is left. */
function Cell({ label, value, className, isBad, autoFocus, onType }: CellProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const type = (text: string): void => {
    setTyped(text);
    onType(text);
  };
  return (
    <TextBox
      className={`border-rule min-h-6 ${className}`}
      label={label}
      aria-invalid={isBad}

      autoFocus={autoFocus}
      value={typed ?? value}
      onChange={type}
      onBlur={() => setTyped(undefined)}
    />
  );
}

/** New figures alone leave a creature's labels in place. New words make it another row. */
function reworded(row: RowData, typed: string): RowData {
  const { text, creature } = readRowText(typed);
  const { id, range, chance } = row;
  if (text !== row.text) return { id, range, chance, text, creature };
  const figures = { hd: undefined, number: undefined, book: undefined, lair: undefined, places: undefined };
  return { ...row, creature: creature && { ...row.creature, ...figures, ...creature } };
}

function chancesOf(table: TableData): Map<string, number> {
  try {
    return rowChances(table);
  } catch {
    // The die is unreadable, which the list of problems already says.
    return new Map();
  }
}

interface Props {
  table: TableData;
  /** Ids of the rows at fault. */
  faulty: Set<string | undefined>;
  /** The tables that a row can link to. */
  targets: [id: string, name: string][];
  onChange: (table: TableData) => void;
}

export function Grid({ table, faulty, targets, onChange }: Props): ReactElement {
  const { rows, dice } = table;
  const [wanted, setPage] = useState(0);
  const [linking, setLinking] = useState<number>();
  const [added, setAdded] = useState<string>();
  const [target, setTarget] = useState('');
  const chances = useMemo(() => chancesOf(table), [table]);
  const pages = Math.max(1, Math.ceil(rows.length / PAGE));
  const page = Math.min(wanted, pages - 1);
  const setRows = (next: RowData[]): void => onChange({ ...table, rows: next });

  const add = (): void => {
    const next = rows.flatMap(rangesOf).reduce((most, [, high]) => Math.max(most, high), 0) + 1;
    const odds: Partial<RowData> = dice === undefined ? { chance: 50 } : { range: [next, next] };
    const id = newRowId('row', new Set(rows.map((row) => row.id)));
    // A plain die that was full grows a face for the new row.
    const die =
      /^1?d\d+$/.test(dice ?? '') && dice !== 'd66' && dice?.endsWith(`d${next - 1}`) ? `1d${next}` : dice;
    onChange({ ...table, dice: die, rows: [...rows, { id, ...odds, text: '' }] });
    setAdded(id);
    setPage(Infinity);
  };
  const link = (index: number, row: RowData): void => {
    const to = target || targets[0]?.[0];
    setRows(
      rows.with(index, {
        ...row,
        text: `${row.text}${row.text.trim() && (row.text.includes('{') ? ' ' : ': ')}{${to}}`,
      }),
    );
    setLinking(undefined);
  };
  return (
    <>
      <ul aria-label="Rows" className="min-h-24 grow overflow-y-auto p-0.5">
        {rows.slice(page * PAGE, (page + 1) * PAGE).map((row, offset) => {
          const index = page * PAGE + offset;
          const set = (next: RowData): void => setRows(rows.with(index, next));
          const name = `row ${index + 1}`;
          return (
            <li key={row.id} className={`row gap-1 py-px ${faulty.has(row.id) ? 'bg-wash' : ''}`}>
              {dice === undefined ? (
                <Cell
                  label={`Percent chance of ${name}`}
                  className="w-20"
                  isBad={faulty.has(row.id)}
                  value={row.chance === undefined ? '' : `${row.chance}%`}
                  onType={(text) =>
                    set({ ...row, chance: readNumber(text.replace('%', ''), { least: 0, most: 100 }) })
                  }
                />
              ) : (
                <Cell
                  label={`Range of ${name}`}
                  className="w-20"
                  isBad={faulty.has(row.id)}
                  value={writeRange(row)}
                  onType={(text) => set({ ...row, range: readRange(text, chances.size ? dice : undefined) })}
                />
              )}
              <Cell
                label={`Text of ${name}`}
                className="w-16 grow"
                autoFocus={row.id === added}
                value={writeRowText(row)}
                onType={(text) => set(reworded(row, text))}
              />
              <span className="hint w-14 text-right">{percent(chances.get(row.id))}</span>
              <Button
                look="small plain"
                aria-label={`Link ${name} to a table`}
                aria-expanded={linking === index}
                onClick={() => setLinking(linking === index ? undefined : index)}
              >
                Link
              </Button>
              <IconButton
                icon="up"
                label={`Move ${name} up`}
                disabled={index === 0}
                onClick={() => setRows(swapped(rows, index - 1))}
              />
              <IconButton
                icon="down"
                label={`Move ${name} down`}
                disabled={index === rows.length - 1}
                onClick={() => setRows(swapped(rows, index))}
              />
              <IconButton
                icon="close"
                label={`Remove ${name}`}
                onClick={() => setRows(rows.toSpliced(index, 1))}
              />
              {linking === index && (
                <div className="row w-full justify-end py-1">
                  <Select label="Then roll on" value={target} options={targets} onChange={setTarget} />
                  <Button onClick={() => link(index, row)}>Add the link</Button>
                </div>
              )}
            </li>
          );
        })}
      </ul>
      <div className="row">
        <Button onClick={add}>Add a row</Button>
        <Button
          title="One face of one die for each row"
          disabled={rows.length === 0}
          onClick={() => onChange(evenly(table))}
        >
          Even odds
        </Button>
        {pages > 1 && (
          <Select
            label="Rows"
            value={page}
            options={Array.from(
              { length: pages },
              (_, at) => [at, `${at * PAGE + 1} to ${Math.min(rows.length, (at + 1) * PAGE)}`] as const,
            )}
            onChange={setPage}
          />
        )}
        <span className="hint">
          {'In a row, {2d4} rolls dice, {{ is a brace, and [5HD/2-8NA/MM] makes a creature.'}
        </span>
      </div>
    </>
  );
}
