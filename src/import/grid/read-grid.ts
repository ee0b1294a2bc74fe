import Papa from 'papaparse';
import { quote } from '../../engine/tables/problem';
import { refusal, squeeze, warning, type Reading } from '../draft';
import { isExportHeader, readExport } from '../export/csv';
import { dieLine, namesRolls } from '../heading';
import { rowOfCell } from '../text/sub-table';
import { readBlocks } from './blocks';
import { cellsOn, findSeparator, isTyped, lastColumnSeparator, SEPARATORS } from './separator';

/** No text holds this, so it turns quoting off. */
const NO_QUOTES = '\0';

function cellsOf(text: string, separator: string): string[][] | Reading {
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

/** Columns of words with no rolls beside them: a table each, at even odds. */
function readBareColumns(text: string, file: string): Reading | undefined {
  const separator = (/\.csv$/i.test(file) ? SEPARATORS : ['\t']).find((each) =>
    text.split('\n', 1)[0]?.includes(each),
  );
  const grid = separator && cellsOf(text.trim(), separator);
  if (!Array.isArray(grid)) return undefined;
  const [header = [], ...rows] = grid.filter((cells) => cells.some((cell) => cell.trim()));
  if (
    rows.length < 2 ||
    rows.some((cells) => cells.length !== header.length || /^\s*\d/.test(cells[0] ?? ''))
  )
    return undefined;
  if (/\d[.:)] /.test(rows[0]?.join(' ') ?? '')) return undefined;
  const drafts = header
    .map((name, at) => ({
      name: squeeze(name),
      rows: rows.flatMap((cells) => (cells[at]?.trim() ? [rowOfCell({}, cells[at])] : [])),
    }))
    .filter((draft) => draft.rows.length > 0);
  const message = 'No column holds rolls, so each column is a table at even odds, named by its first cell.';
  return { drafts, flaws: [warning(message, drafts[0])] };
}

/** A header that promises rolls, over rows that have none, is no list of results. */
function missingRolls(text: string): Reading | undefined {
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

/** Excel's `sep=;` line says nothing that the rows do not. */
const withoutHint = (text: string): string => text.replace(/^"?sep=."?[,;\t]*\n/i, '');

/** Reads a CSV file that this product wrote, or returns nothing where the text is not one. */
export function readExportedGrid(saved: string): Reading | undefined {
  const text = withoutHint(saved);
  const top = text.split('\n', 10);
  const separator = SEPARATORS.find((each) => top.some((line) => isExportHeader(cellsOn(line, each))));
  const grid = separator ? cellsOf(text, separator) : undefined;
  return Array.isArray(grid) ? readExport(grid) : grid;
}

/** Reads cells parted by tabs, commas, semicolons or pipes, or returns nothing where the text has none. */
export function readGrid(saved: string, file: string): Reading | undefined {
  const text = withoutHint(saved);
  const usual = findSeparator(text);
  const separator = usual ?? lastColumnSeparator(text);
  if (!separator) return missingRolls(text) ?? readBareColumns(text, file);
  const grid = cellsOf(text, separator);
  if (!Array.isArray(grid)) return grid;
  const rollsFirst = usual ? grid : grid.map((cells) => [...cells.slice(-1), ...cells.slice(0, -1)]);
  return readBlocks(rollsFirst, separator);
}
