import { quote, showRange, type Problem } from '../engine/library';
import { isDice, parseDice, suitsTable } from '../engine/notation';
import { escapeText, rangesOf, type Range, type RowData, type TableData } from '../engine/packs';
import { newRowId } from './ids';
import { packed } from './ranges';

export interface Repair {
  label: string;
  /** Returns all the tables, with the faulty one replaced. */
  apply(): TableData[];
}

interface Change {
  label: string;
  table: TableData;
}

const COMMON_SIDES = [2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000];

/** Names a row as the referee knows it, with linked tables by name and no braces. */
type Namer = (row: RowData) => string;

const namerFor =
  (tables: TableData[]): Namer =>
  ({ text }) =>
    quote(
      text
        .replace(/: \{[a-z][a-z0-9-]*\}$/, '')
        .replace(/\{\{|\}\}|\{([^{}]*)\}/g, (found, inside?: string) =>
          inside === undefined ? found.charAt(0) : (tables.find(({ id }) => id === inside)?.name ?? inside),
        ),
    );

const meets = ([low, high]: Range, [from, to]: Range): boolean => low <= to && high >= from;

const without = (ranges: Range[], [from, to]: Range): Range[] =>
  ranges
    .flatMap(([low, high]): Range[] => [
      [low, Math.min(high, from - 1)],
      [Math.max(low, to + 1), high],
    ])
    .filter(([low, high]) => low <= high);

function merged(ranges: Range[]): Range[] {
  const all: Range[] = [];
  for (const [low, high] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = all.at(-1);
    if (last && low <= last[1] + 1) last[1] = Math.max(last[1], high);
    else all.push([low, high]);
  }
  return all;
}

/** Returns the table with new ranges for one row. The row is removed if it has no ranges left. */
const withRanges = (table: TableData, row: RowData, ranges: Range[]): TableData => ({
  ...table,
  rows: table.rows.flatMap((each) =>
    each !== row ? [each] : ranges.length > 0 ? [{ ...row, range: packed(ranges) }] : [],
  ),
});

function fillGap(table: TableData, row: RowData, gap: Range, named: Namer): Change[] {
  const id = newRowId('Nothing', new Set(table.rows.map((each) => each.id)));
  const before = rangesOf(row).every(([low]) => low > gap[1]);
  const rows = table.rows.toSpliced(table.rows.indexOf(row) + (before ? 0 : 1), 0, {
    id,
    range: gap,
    text: 'Nothing',
  });
  const ranges = merged([...rangesOf(row).filter(([low, high]) => low <= high), gap]);
  // A table headed d100 whose rows stop at 20 is more likely a d20 than a table with one huge row.
  const sides = gap[0] - 1;
  const isShort =
    table.dice?.replace(/^1/, '') === `d${gap[1]}` && sides * 2 <= gap[1] && COMMON_SIDES.includes(sides);
  const lost = table.rows[table.rows.indexOf(row) + (before ? -1 : 1)];
  const waiting = [row, lost].find((each) => each && !each.range);
  // If a row beside the gap has lost its roll, the gap is most likely that roll.
  if (waiting)
    return [
      { label: `Give ${showRange(gap)} to ${named(waiting)}`, table: withRanges(table, waiting, [gap]) },
    ];
  return [
    ...(isShort ? [{ label: `Roll it on a d${sides}`, table: { ...table, dice: `1d${sides}` } }] : []),
    { label: `Give ${showRange(gap)} to ${named(row)}`, table: withRanges(table, row, ranges) },
    { label: `Add a row “Nothing” for ${showRange(gap)}`, table: { ...table, rows } },
  ];
}

/**
 * Offers repairs for an overlap. Those that keep both rows come first, and then those favouring the later
 * row.
 */
function settleOverlap(table: TableData, row: RowData, shared: Range, named: Namer): Change[] {
  const rivals = table.rows.filter(
    (each) => each !== row && rangesOf(each).some((range) => meets(range, shared)),
  );
  const other = rivals.find((each) =>
    rangesOf(each).some(([low, high]) => low <= shared[0] && high >= shared[1]),
  );
  if (!other)
    return [
      { label: `Count ${showRange(shared)} once`, table: withRanges(table, row, merged(rangesOf(row))) },
    ];
  const give = (winner: RowData, loser: RowData, range: Range): Change & { removes: boolean } => {
    const left = without(rangesOf(loser), range);
    const label = `Give ${showRange(range)} to ${named(winner)}${left.length > 0 ? '' : ` and remove ${named(loser)}`}`;
    return { label, table: withRanges(table, loser, left), removes: left.length === 0 };
  };
  const changes = [give(row, other, shared), give(other, row, shared)];
  if (changes.every(({ removes }) => removes) && shared[0] < shared[1]) {
    const middle = Math.floor((shared[0] + shared[1]) / 2);
    const halved = withRanges(withRanges(table, other, [[shared[0], middle]]), row, [
      [middle + 1, shared[1]],
    ]);
    return [
      { label: `Share ${showRange(shared)} between ${named(other)} and ${named(row)}`, table: halved },
      ...changes.slice(1),
    ];
  }
  return changes.toSorted((a, b) => Number(a.removes) - Number(b.removes));
}

/** Returns a die that reaches every row, with the same number of dice as before if possible. */
function dieReaching(table: TableData, dice: string): string | undefined {
  const ends = table.rows.flatMap(rangesOf).flat();
  const [low, high] = [ends.reduce((a, b) => Math.min(a, b)), ends.reduce((a, b) => Math.max(a, b))];
  const count = parseDice(dice).terms[0]?.count ?? 1;
  const alike = low === count && COMMON_SIDES.includes(high / count);
  const wider = alike ? `${count}d${high / count}` : low >= 1 ? `1d${high}` : `1d${high - low + 1}${low - 1}`;
  return isDice(wider) && suitsTable(parseDice(wider)) ? wider : undefined;
}

function reachRow(table: TableData, row: RowData, [low, high]: Range, named: Namer): Change[] {
  if (!table.dice || !isDice(table.dice)) return [];
  const rest = rangesOf(row).filter(([from, to]) => from !== low || to !== high);
  const { min, max } = parseDice(table.dice);
  const drop = {
    label: rest.length > 0 ? `Take ${showRange([low, high])} from ${named(row)}` : `Remove ${named(row)}`,
    table: withRanges(table, row, rest),
  };
  const last = table.rows.length === 1 && rest.length === 0;
  const replace = (label: string, range: Range): Change => ({
    label,
    table: withRanges(table, row, merged([...rest, range])),
  });
  if (low > high)
    return [replace(`Read it as ${showRange([high, low])}`, [high, low]), ...(last ? [] : [drop])];
  const trimmed: Range = [Math.max(low, min), Math.min(high, max)];
  const trims = trimmed[0] <= trimmed[1] && (low < min || high > max);
  const dice = dieReaching(table, table.dice);
  return [
    ...(dice ? [{ label: `Roll ${dice} instead`, table: { ...table, dice } }] : []),
    ...(trims ? [replace(`Trim ${named(row)} to ${showRange(trimmed)}`, trimmed)] : last ? [] : [drop]),
  ];
}

function unlink(table: TableData, row: RowData, target: string, tables: TableData[]): Change[] {
  const name =
    tables.find(({ id }) => id === target)?.name ?? target.replace(/^my-/, '').replaceAll('-', ' ');
  const labelled = row.text.endsWith(`: {${target}}`) ? row.text.slice(0, -target.length - 4) : row.text;
  const text = labelled.replace(/\{\{|\}\}|\{[^{}]*\}/g, (found) =>
    found === `{${target}}` ? escapeText(name) : found,
  );
  const rows = table.rows.map((each) => (each === row ? { ...row, text } : each));
  return [{ label: `Keep ${namerFor(tables)({ ...row, text })} as plain text`, table: { ...table, rows } }];
}

function changesFor(
  { kind, range, target }: Problem,
  table: TableData,
  row: RowData,
  tables: TableData[],
): Change[] {
  if (kind === 'link') return unlink(table, row, target ?? '', tables);
  if (!range) return [];
  const named = namerFor(tables);
  if (kind === 'gap') return fillGap(table, row, range, named);
  if (kind === 'overlap') return settleOverlap(table, row, range, named);
  return kind === 'unreachable' ? reachRow(table, row, range, named) : [];
}

/** Returns one-click repairs for a problem in `tables`, the likeliest first. */
export function repairsFor(problem: Problem, tables: TableData[]): Repair[] {
  const faulty = tables.find(({ id }) => id === problem.table);
  const row = faulty?.rows.find(({ id }) => id === problem.row);
  if (!faulty || !row) return [];
  return changesFor(problem, faulty, row, tables).map(({ label, table }) => ({
    label,
    apply: () => tables.map((each) => (each === faulty ? table : each)),
  }));
}
