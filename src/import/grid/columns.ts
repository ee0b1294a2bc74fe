import { quote } from '../../engine/tables/problem';
import type { Range } from '../../engine/tables/schema';
import { squeeze, unreadable, type Draft, type DraftRow, type Key, type Reading } from '../draft';
import { dieLine, isGeneric, namesRolls, titleLine, type Heading } from '../heading';
import { follows, highOf, keyIn, lowOf, rangesIn } from '../ranges';
import { dateMessage, isDate, isDayNumber } from './dates';

/** One table of a spreadsheet or a Markdown file, as cells of plain text. */
export interface Block {
  heading: Heading;
  header: string[];
  rows: string[][];
  /** Makes the table row for a cell that is not empty. */
  rowAt(key: Key, row: number, column: number): DraftRow;
}

/** A column of rolls, and the columns of results that go with it. */
interface Part {
  at: number;
  keys: (Key | undefined)[];
  results: number[];
}

const isWeight = (cell = ''): boolean => /^(?:weight|weighting|frequency)$/i.test(cell.trim());
const isChance = (cell = ''): boolean => /^(?:%|chance|percent)(?: ?\(?(?:%|chance)\)?)?$/i.test(cell.trim());
const isWhole = (cell = ''): boolean => /^-?\d{1,7}(?:\.0+)?$/.test(cell.trim());

/** The column that the header gives to the rolls: the first, unless only another is named so. */
export function keyColumn(header: string[]): number {
  const names = (cell: string): boolean => namesRolls(cell) || isWeight(cell) || isChance(cell);
  const counter = /^(?:#|no\.?|number)$/i.test(header[0]?.trim() ?? '');
  const later = header.findIndex(
    (cell, at) => at > 0 && names(cell) && !/^(?:#|no|number|total)/i.test(cell),
  );
  return names(header[0] ?? '') && !(counter && dieLine(header[later] ?? '')) ? 0 : Math.max(0, later);
}

/** The column of each range's high end, where the low end has a column to itself. */
function highColumn(block: Block, at: number): number | undefined {
  const named = block.header.findIndex((cell) =>
    /^(?:(?:roll|range)[ _])?(?:high|max|maximum|to|end|upper)(?: roll)?$/i.test(cell.trim()),
  );
  if (named >= 0 && block.rows.some((row) => isWhole(row[named]))) return named;
  return looksPaired(block, at) ? at + 1 : undefined;
}

function looksPaired({ header, rows }: Block, at: number): boolean {
  if (!rows.some((row) => row[at + 2]?.trim()) || (header[at + 1] && dieLine(header[at] ?? ''))) return false;
  if (!rows.every((row) => isWhole(row[at]) && (!row[at + 1]?.trim() || isWhole(row[at + 1])))) return false;
  const pairs = rows.map((row) => rangesIn(`${row[at]} to ${row[at + 1]?.trim() || row[at]}`));
  const ascending = pairs.filter((ranges) => lowOf({ ranges }) <= highOf({ ranges })).length;
  const joining = pairs.filter(
    (ranges, row) => highOf({ ranges }) < lowOf({ ranges: pairs[row + 1] }) + 1,
  ).length;
  const counting = rows.every((row, index) => Number(row[at]) === Number(rows[0]?.[at]) + index);
  // Rolls that count one by one leave no room for ranges, so the second column is a result.
  if (counting && pairs.slice(0, -1).some((ranges) => highOf({ ranges }) !== lowOf({ ranges }))) return false;
  return ascending * 2 > rows.length && (joining + 1) * 2 > rows.length;
}

function keysOf({ header, rows }: Block, at: number, highAt?: number): (Key | undefined)[] {
  const cells = rows.map((row) => row[at]?.trim() ?? '');
  if (isWeight(header[at])) {
    let total = 0;
    return cells.map((cell) =>
      /^[1-9]\d{0,5}$/.test(cell) ? { ranges: [[total + 1, (total += Number(cell))] as Range] } : undefined,
    );
  }
  const days = cells.filter(isDayNumber).length;
  const dated = days > 0 && !cells.some((cell) => /^[1-3]\d{4}\b/.test(cell) && !isDayNumber(cell));
  const percents = isChance(header[at]) && cells.every((cell) => !/\d\D+\d/.test(cell));
  return cells.map((cell, row) => {
    if (isDate(cell) || (dated && isDayNumber(cell))) return undefined;
    if (percents && isWhole(cell)) return { chance: Number(cell) };
    const high = highAt !== undefined && rows[row]?.[highAt]?.trim();
    return keyIn(high ? `${cell.replace(/\.0+$/, '')} to ${high}` : cell);
  });
}

/** Books set long tables in two or three columns side by side. */
function startsPart(block: Block, first: Part, at: number): boolean {
  const cells = block.rows.map((row) => row[at]?.trim() ?? '').filter(Boolean);
  if (!cells.every((cell) => rangesIn(cell))) return false;
  const heading = block.header[at]?.trim() ?? '';
  if (heading) return dieLine(heading)?.label === '' || heading === block.header[first.at]?.trim();
  const own = { ranges: rangesIn(cells[0] ?? '') };
  return [first.keys[0], first.keys.at(-1)].some((key) => key && follows(key, own));
}

function partsOf(block: Block): Part[] {
  const filled = new Set<number>();
  for (const row of block.rows) row.forEach((cell, at) => cell.trim() && filled.add(at));
  const columns = [...filled].sort((a, b) => a - b);
  const named = keyColumn(block.header);
  const at = block.rows.some((row) => keyIn(row[named] ?? '')) ? named : 0;
  const highAt = highColumn(block, at);
  const first: Part = { at, keys: keysOf(block, at, highAt), results: [] };
  const parts = [first];
  for (const column of columns) {
    const part = parts.at(-1) ?? first;
    const counter = column < at && block.rows.every((row) => isWhole(row[column]));
    if (column === at || counter || column === highAt) continue;
    if (column > at && part.results.length > 0 && filled.has(column + 1) && startsPart(block, first, column))
      parts.push({ at: column, keys: keysOf(block, column), results: [] });
    else part.results.push(column);
  }
  return parts;
}

function keyMessage(cell: string, cells: string[]): string {
  if (isDate(cell) || isDayNumber(cell)) return dateMessage(cell);
  const row = quote(squeeze(cells.join(' ')));
  if (!cell) return `The row ${row} has no roll. Give it one, such as 3 or 1-2.`;
  return `In the row ${row}, ${quote(cell)} is no roll. Write it as 3, 1-2 or 40%.`;
}

/** A table for each column of results. */
export function readColumns(block: Block): Reading {
  const { heading, header, rows } = block;
  const found: { label: string; dice?: string; rows: DraftRow[]; lows: Set<number> }[] = [];
  const messages: string[] = [];
  for (const { at, keys, results } of partsOf(block)) {
    rows.forEach((cells, row) => {
      const said = [at, ...results].some((column) => cells[column]?.trim());
      if (said && !keys[row]) messages.push(keyMessage(cells[at]?.trim() ?? '', cells));
    });
    const dice = titleLine(header[at] ?? '').dice;
    for (const column of results) {
      const label = squeeze(header[column] ?? '');
      const own = keys.flatMap((key, row) =>
        key && rows[row]?.[column]?.trim() ? [block.rowAt(key, row, column)] : [],
      );
      const carriedOn =
        found.length <= 20 &&
        found.find(
          (table) =>
            table.label === label && table.dice === dice && own.every((row) => !table.lows.has(lowOf(row))),
        );
      const table = carriedOn || { label, dice, rows: [], lows: new Set<number>() };
      if (!carriedOn) found.push(table);
      table.rows = [...table.rows, ...own];
      for (const row of own) table.lows.add(lowOf(row));
    }
  }
  const drafts = found
    .filter((table) => table.rows.length > 0)
    .map(({ label, dice, rows }, index, all): Draft => {
      const single = heading.name ?? (isGeneric(label) ? dieLine(header[0] ?? '')?.label : label);
      const several = [heading.name, label || `Column ${index + 1}`].filter(Boolean).join(': ');
      return { ...heading, name: all.length > 1 ? several : single, dice: dice ?? heading.dice, rows };
    });
  return { drafts, flaws: messages.map((message) => unreadable(message, drafts[0])) };
}
