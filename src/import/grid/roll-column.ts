import { quote } from '../../engine/library';
import { firstAnswer } from '../doubt';
import { squeeze, type DraftRow, type Key } from '../draft';
import { dieLine, namesRolls, titleLine } from '../heading';
import { highOf, keyIn, lowOf, rangesIn } from '../ranges';
import { weightIn } from '../weights';
import { cellsIn, type Block } from './block';
import { dateMessage, isDate, isDayNumber, rangeBehind } from './dates';

/** Describes a column that gives the rows their odds. */
export interface RollColumn {
  at: number;
  /** This is the column of each range's high end, if the two ends are in separate columns. */
  highAt?: number;
  /** Holds each row's key. A column of weights has no keys until the whole table is known. */
  keys: (Key | undefined)[];
  weighs?: boolean;
}

const isWeight = (cell = ''): boolean =>
  /^(?:(?:relative )?weight(?:s|ing)?|freq(?:uency|\.)?|likelihood)$/i.test(cell.trim());
const isChance = (cell = ''): boolean =>
  /^(?:% ?)?(?:%|chance|percent(?:age)?|probability|odds)(?: ?\(?(?:%|chance)\)?)?$/i.test(cell.trim());
const isWhole = (cell = ''): boolean => /^-?\d{1,7}(?:\.0+)?$/.test(cell.trim());

/** Is true for a heading of weights or chances, whose numbers need not be in order. */
export const namesShares = (cell = ''): boolean => isWeight(cell) || isChance(cell);

export const namesOdds = (cell: string): boolean => namesRolls(cell) || namesShares(cell);

/** Is true if a cell holds a roll, a roll turned into a date, or a weight under a heading of shares. */
export const holdsOdds = (cell = '', heading = ''): boolean =>
  keyIn(cell) !== undefined || isDate(cell) || (namesShares(heading) && weightIn(cell) !== undefined);

/** Returns the column that the header assigns to the rolls: the first, unless only another is named so. */
export function keyColumn(header: string[]): number {
  const counter = /^(?:#|no\.?|number)$/i.test(header[0]?.trim() ?? '');
  const later = header.findIndex(
    (cell, at) => at > 0 && namesOdds(cell) && !/^(?:#|no|number|total)/i.test(cell),
  );
  const first = namesOdds(header[0] ?? '') || (later > 0 && titleLine(header[0] ?? '').dice !== undefined);
  return first && !(counter && dieLine(header[later] ?? '')) ? 0 : Math.max(0, later);
}

function looksPaired({ header, rows }: Block, at: number): boolean {
  const named = header[at + 1] && titleLine(header[at] ?? '').dice;
  if (named || !rows.some((row) => row[at + 2]?.trim())) return false;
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

interface Column {
  block: Block;
  at: number;
  cells: string[];
}

type ColumnReader = (column: Column) => RollColumn | false;

const weights: ColumnReader = ({ block, at }) => isWeight(block.header[at]) && { at, keys: [], weighs: true };

/** Reads a `Chance` column of fractions such as `0.25` as weights, if they add up to 1. */
const fractions: ColumnReader = ({ block, at, cells }) => {
  const total = cells.reduce((sum, cell) => sum + (cell.includes('%') ? NaN : (weightIn(cell) ?? NaN)), 0);
  return isChance(block.header[at]) && Math.abs(total - 1) < 0.02 && { at, keys: [], weighs: true };
};

const percents: ColumnReader = ({ block, at, cells }) => {
  const hasRanges = cells.some((cell) => /\d ?(?:[-–—]|to) ?\d/.test(cell) && keyIn(cell)?.ranges);
  if (!isChance(block.header[at]) || hasRanges) return false;
  const isFraction =
    cells.every((cell) => /^(?:0?\.\d+|1(?:\.0+)?)$/.test(cell)) && cells.some((cell) => Number(cell) < 1);
  const keys = cells.map((cell): Key | undefined => {
    const [key, number] = [keyIn(cell), weightIn(cell)];
    if (/^(?:always|certain|automatic)$/i.test(cell)) return { chance: 100 };
    if (key?.chance !== undefined || number === undefined) return key;
    return { chance: isFraction ? Math.round(number * 1e4) / 100 : number };
  });
  return { at, keys };
};

const lowAndHigh: ColumnReader = ({ block, at, cells }) => {
  const named = block.header.findIndex((cell) =>
    /^(?:(?:roll|range)[ _])?(?:high|max|maximum|to|end|upper)(?: roll)?$/i.test(cell.trim()),
  );
  const isNamed =
    named >= 0 && cellsIn(block, named).some(isWhole) && !cells.some((cell) => /\d[-–]\d+$/.test(cell));
  if (!isNamed && !looksPaired(block, at)) return false;
  const highAt = isNamed ? named : at + 1;
  const highs = cellsIn(block, highAt);
  const keys = cells.map((cell, row) =>
    keyIn(highs[row] ? `${cell.replace(/\.0+$/, '')} to ${highs[row]}` : cell),
  );
  return { at, highAt, keys };
};

export function rangeColumn(block: Block, at: number): RollColumn {
  const cells = cellsIn(block, at);
  const dated = !cells.some((cell) => /^[1-3]\d{4}\b/.test(cell) && !isDayNumber(cell));
  const keys = cells.map((cell) => (isDate(cell) || (dated && isDayNumber(cell)) ? undefined : keyIn(cell)));
  return { at, keys };
}

/** Returns the first column that holds odds, among those that the header suggests. */
export function oddsAt({ header, rows }: Pick<Block, 'header' | 'rows'>): number {
  const offered = [keyColumn(header), 0, header.findIndex((cell) => titleLine(cell).dice)];
  return offered.find((at) => rows.some((row) => holdsOdds(row[at], header[at]))) ?? 0;
}

/** Reads a table's first column of odds, in whichever form it gives them. */
export function firstRollColumn(block: Block): RollColumn {
  const at = oddsAt(block);
  const column = { block, at, cells: cellsIn(block, at) };
  return firstAnswer([weights, fractions, percents, lowAndHigh], column) ?? rangeColumn(block, at);
}

/** Explains why the row of `cells` has no roll, and guesses what the roll was. */
export function whyUnkeyed(cell: string, cells: string[]): DraftRow['unkeyed'] {
  if (isDate(cell) || isDayNumber(cell)) return { cause: dateMessage(cell), likely: rangeBehind(cell) };
  const row = quote(squeeze(cells.join(' ')));
  if (!cell) return { cause: `The row ${row} has no roll. Give it one, such as 3 or 1-2.` };
  return { cause: `In the row ${row}, ${quote(cell)} is no roll. Write it as 3, 1-2 or 40%.` };
}
