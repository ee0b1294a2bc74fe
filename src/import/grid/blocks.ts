import { quote } from '../../engine/tables/problem';
import { squeeze, together, trimEnd, unreadable, type Flaw, type Key, type Reading } from '../draft';
import { addNote, namesRolls, readHeading, splitFootnotes } from '../heading';
import { follows, highOf, keyIn, lowOf, matchRanges } from '../ranges';
import { rowOfCell } from '../text/sub-table';
import { readWard } from '../text/ward';
import { keyColumn, readColumns } from './columns';
import { isDate } from './dates';

interface Sheet {
  above: string[];
  header: string[];
  rows: string[][];
  below: string[];
  last?: Key;
  lowest: number;
}

const filled = (cells: string[]): number => cells.filter((cell) => cell.trim()).length;

/** A row that starts with a digit is meant as a row, however its roll is misspelt. */
const isRow = (cell: string, cells: string[]): boolean =>
  keyIn(cell) !== undefined ||
  (filled(cells) > 1 && (isDate(cell) || (/^\s*\d\S*\s*$/.test(cell) && !namesRolls(cell))));

/** Among rows with separators, one that was typed with a space. */
function typedRow(cells: string[], last: Key | undefined): string[] | undefined {
  const line = filled(cells) === 1 ? (cells[0]?.trim() ?? '') : '';
  const match = matchRanges(line, 0);
  const rest = match && /^[.:)]?\s+(\S.*)/s.exec(line.slice(match.end))?.[1];
  return rest && last && follows(last, match) ? [line.slice(0, match.end), rest] : undefined;
}

function startsAnother(sheet: Sheet, key: Key | undefined, between: string[][]): boolean {
  const said = between.filter((cells) => filled(cells) > 0);
  const headed = said.some((cells) => namesRolls(cells[keyColumn(cells)] ?? ''));
  const { last } = sheet;
  if (!key || !last) return headed;
  if (key.chance !== undefined || last.chance !== undefined) return said.length > 0;
  if (follows(last, key) || between.length === 0) return false;
  if (said.length > 0) return headed || lowOf(key) <= Math.max(sheet.lowest, Math.min(3, lowOf(last)));
  return lowOf(key) <= sheet.lowest && highOf(key) >= sheet.lowest;
}

/** Sorts what stands above a table's first roll. Rows under a header that names the rolls have lost theirs. */
function splitHeader(lines: string[][]): { titles: string[][]; header: string[]; rows: string[][] } {
  // A rule of dashes under the header is no row.
  const said = lines.filter((cells) => /[^\s=_:-]/.test(cells.join('')));
  const last = said.at(-1) ?? [];
  const named = said.findLastIndex((cells) => filled(cells) > 1 && namesRolls(cells[keyColumn(cells)] ?? ''));
  const heads = filled(last) > 1 || (last.length > 1 && namesRolls(last[0] ?? ''));
  const spoilt =
    named >= 0 && said.slice(named).every((cells) => filled(cells) > 1 && cells.length === last.length);
  const at = spoilt ? named : said.length - (heads ? 1 : 0);
  return { titles: said.slice(0, at), header: said[at] ?? [], rows: said.slice(at + 1) };
}

/** Parts a file's rows into tables, each with what stands above and below it. */
function sheetsOf(grid: string[][], separator: string): Sheet[] {
  const sheets: Sheet[] = [];
  const lineOf = (cells: string[]): string =>
    cells.filter((cell) => cell.trim()).join(separator === ',' ? ',' : ' ');
  let between: string[][] = [];
  let at = 0;
  const close = (sheet: Sheet, lines: string[][]): void => {
    for (const cells of lines) {
      const above = sheet.rows.at(-1);
      if (filled(cells) === 0 || cells.join() === sheet.header.join()) continue;
      if (separator === '\t' && cells.length === 1 && above) above.push(`${above.pop()} ${cells[0]}`);
      else sheet.rows.push(cells);
    }
  };
  for (const raw of grid) {
    let sheet = sheets.at(-1);
    const cells = typedRow(raw, sheet?.last) ?? raw;
    const cell = [cells[at] ?? '', cells[0] ?? ''].find((each) => isRow(each, cells));
    if (cell === undefined || (filled(cells) === 1 && (!sheet || between.length > 0))) {
      if (filled(cells) > 1 && (keyColumn(cells) > 0 || namesRolls(cells[0] ?? ''))) at = keyColumn(cells);
      between.push(cells);
      continue;
    }
    const key = isDate(cell) ? undefined : keyIn(cell);
    if (!sheet || startsAnother(sheet, key, between)) {
      const { titles, header, rows } = splitHeader(between);
      const [below, above] = sheet ? splitFootnotes(titles.map(lineOf)) : [[], titles.map(lineOf)];
      if (sheet) sheet.below = below;
      sheet = { above, header, rows, below: [], lowest: Infinity };
      sheets.push(sheet);
    } else close(sheet, between);
    sheet.rows.push(cells);
    sheet.last = key ?? sheet.last;
    if (key?.ranges) sheet.lowest = Math.min(sheet.lowest, lowOf(key));
    between = [];
  }
  const sheet = sheets.at(-1);
  const apart = between.findIndex(
    (cells) => filled(cells) < 2 && !(filled(cells) === 1 && !cells[0]?.trim()),
  );
  if (sheet) {
    close(sheet, apart < 0 ? between : between.slice(0, apart));
    if (apart >= 0) sheet.below = between.slice(apart).map(lineOf);
  }
  return sheets;
}

/** A comma in a result that was typed without quotes makes its row wider than the rest. */
function evened({ header, rows }: Sheet, separator: string, flaws: Flaw[]): string[][] {
  const narrowest = rows.reduce(
    (least, row) => Math.min(least, row.length > 1 ? row.length : least),
    Infinity,
  );
  const width = Math.max(header.length, narrowest);
  if (separator === '\t') return rows;
  return rows.map((row) => {
    if (filled(row.slice(width)) === 0) return row;
    const lastRoll = row.findIndex((cell) => !keyIn(cell));
    if (width === 2 && lastRoll > 1)
      return [row.slice(0, lastRoll).join(', '), row.slice(lastRoll).join(separator)];
    if (width > 2 && !(width === 3 && keyIn(row[1] ?? ''))) {
      const line = quote(squeeze(row.join(separator)));
      flaws.push(
        unreadable(
          `The row ${line} has more cells than the others. Put quotes round text that holds “${separator}”.`,
        ),
      );
    }
    return [...row.slice(0, width - 1), trimEnd(row.slice(width - 1).join(separator), separator)];
  });
}

function readSheet(sheet: Sheet, separator: string): Reading {
  const flaws: Flaw[] = [];
  const rows = evened(sheet, separator, flaws);
  const ward = readWard(sheet.above);
  const { drafts, flaws: more } = readColumns({
    heading: ward ? { name: ward.name } : readHeading(sheet.above),
    header: sheet.header,
    rows,
    rowAt: (key, row, column) => rowOfCell(key, rows[row]?.[column] ?? ''),
  });
  for (const draft of drafts) addNote(draft, sheet.below);
  if (ward && drafts[0]) drafts[0].details = { ward };
  return { drafts, flaws: [...flaws.map((flaw) => ({ ...flaw, draft: drafts[0] })), ...more] };
}

export function readBlocks(grid: string[][], separator: string): Reading {
  const margin = grid.reduce((least, cells) => {
    const first = filled(cells) > 1 ? cells.findIndex((cell) => cell.trim()) : Infinity;
    return Math.min(least, first);
  }, Infinity);
  const inset = grid.map((cells) => (filled(cells.slice(0, margin)) === 0 ? cells.slice(margin) : cells));
  return together(sheetsOf(inset, separator).map((sheet) => readSheet(sheet, separator)));
}
