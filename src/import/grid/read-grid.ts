import Papa from 'papaparse';
import { quote } from '../../engine/library';
import { refusal, squeeze, warning, type DraftRow, type Findings } from '../draft';
import { isExportHeader, readExport } from '../export/csv';
import type { Claim, Form, Source } from '../forms';
import { dieLine, namesRolls } from '../heading';
import { rowOfCell } from '../text/sub-table';
import { readColumns } from './columns';
import { namesDescription } from './descriptions';
import { readSections } from './sections';
import { cellsOn, findSeparator, isTyped, lastColumnSeparator, SEPARATORS } from './separator';

/** No text contains this character, so using it as the quote character turns quoting off. */
const NO_QUOTES = '\0';

function cellsOf(text: string, separator: string): string[][] | Findings {
  const options = { delimiter: separator, newline: '\n' } as const;
  // papaparse takes a quote after a space for text, and people type `1, "Ape, giant"`.
  const tight = separator === ',' && !text.includes(',"') ? text.replaceAll(', "', ',"') : text;
  const { data, errors } = Papa.parse<string[]>(tight, options);
  const [error] = errors;
  if (!error) return data;
  // A result such as `"Run!" he cries` starts with a quote that is part of it.
  if (separator === '\t' || (error.code === 'InvalidQuotes' && !text.includes(`"${separator}`)))
    return Papa.parse<string[]>(text, { ...options, quoteChar: NO_QUOTES }).data;
  const from = Math.max(0, (error.index ?? 0) - 1);
  const line = tight.slice(0, from).split('\n').length;
  return refusal(
    `Line ${line} opens a quote that is not closed properly: ${quote(squeeze(tight.slice(from, from + 50)))}.`,
  );
}

/** Finds the separator of columns with no rolls. Commas count only if the file's name or header says so. */
function bareSeparator(text: string, file: string): string | undefined {
  const [top = ''] = text.split('\n', 1);
  const saysSo = (separator: string): boolean =>
    separator === '\t' || /\.csv$/i.test(file) || cellsOn(top, separator).slice(1).some(namesDescription);
  return SEPARATORS.find((each) => top.includes(each) && saysSo(each));
}

function claimBareColumns({ text, file, answers }: Source): Claim | undefined {
  const separator = bareSeparator(text, file);
  const grid = separator && cellsOf(text.trim(), separator);
  if (!Array.isArray(grid)) return undefined;
  const [header = [], ...rows] = grid.filter((cells) => cells.some((cell) => cell.trim()));
  const isOdd = (cells: string[]): boolean => cells.length !== header.length || /^\s*\d/.test(cells[0] ?? '');
  if (rows.length < 2 || rows.some(isOdd) || /\d[.:)] /.test(rows[0]?.join(' ') ?? '')) return undefined;
  const rowAt = (row: number, column: number): DraftRow => rowOfCell(rows[row]?.[column] ?? '');
  const message =
    'No column holds rolls, so the rows are at even odds, and the first line names the columns.';
  const read = (): Findings =>
    readColumns({ heading: {}, header, rows, keyless: true, rowAt }, answers, (found) => ({
      ...found,
      flaws: [...found.flaws, warning(message, found.drafts[0])],
    }));
  return { sure: 'likely', read };
}

/** Reads columns of words with no rolls beside them. */
export const bareColumns: Form = { name: 'columns', claim: claimBareColumns };

/** Reports a header that names rolls over rows that have none, so they are not read as a plain list. */
function missingRolls(text: string): Findings | undefined {
  const lines = text.split('\n', 10).filter((line) => line.trim());
  if (lines.some(isTyped)) return undefined;
  for (const separator of SEPARATORS) {
    const [header = [], ...rows] = lines.map((line) => cellsOn(line, separator));
    const named = header.find((cell) => namesRolls(cell) && !dieLine(cell)?.label);
    const even = header.length > 1 && rows.length > 1 && rows.every(({ length }) => length === header.length);
    if (named && even)
      return refusal(`The column ${quote(named)} holds no rolls. Write them as 3, 1-2 or 40%.`);
  }
  return undefined;
}

/** Removes Excel's `sep=;` line, since the separator can be found from the rows. */
const withoutHint = (text: string): string => text.replace(/^"?sep=."?[,;\t]*\n/i, '');

/** Reads a CSV file that this app exported. Its text is exact, so unusual spaces are left alone. */
export const ownCsv: Form = {
  name: 'an export',
  claim({ saved }) {
    const text = withoutHint(saved.replace(/\r\n?/g, '\n'));
    const top = text.split('\n', 10);
    const separator = SEPARATORS.find((each) => top.some((line) => isExportHeader(cellsOn(line, each))));
    if (!separator) return undefined;
    const grid = cellsOf(text, separator);
    return { sure: 'certain', read: () => (Array.isArray(grid) ? readExport(grid) : grid) };
  },
};

/** Reads rolls and results that are separated by tabs, commas, semicolons or pipes. */
export const spreadsheet: Form = {
  name: 'a spreadsheet',
  claim({ text: hinted, answers }) {
    const text = withoutHint(hinted);
    const usual = findSeparator(text);
    const separator = usual ?? lastColumnSeparator(text);
    const refused = separator ? undefined : missingRolls(text);
    if (!separator) return refused && { sure: 'certain', read: () => refused };
    const read = (): Findings => {
      const grid = cellsOf(text, separator);
      if (!Array.isArray(grid)) return grid;
      if (usual) return readSections(grid, { separator }, answers);
      const rollsFirst = grid.map((cells) => [...cells.slice(-1), ...cells.slice(0, -1)]);
      return readSections(rollsFirst, { separator, rollsLast: true }, answers);
    };
    return { sure: usual ? 'certain' : 'likely', read };
  },
};
