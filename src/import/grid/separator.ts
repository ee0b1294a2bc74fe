import Papa from 'papaparse';
import { follows, keyIn, matchChance, matchRanges } from '../ranges';
import { isDate } from './dates';
import { holdsOdds, namesOdds } from './roll-column';

export const SEPARATORS = ['\t', ';', '|', ','];

const unquoted = (cell: string): string => cell.trim().replace(/^"(.*)"$/, '$1');

export const cellsOn = (line: string, separator: string): string[] =>
  Papa.parse<string[]>(line.slice(0, 2000), { delimiter: separator }).data[0] ?? [];

/** Returns the separator of a file whose last column holds percents or rising rolls, with no such heading. */
export function lastColumnSeparator(text: string): string | undefined {
  const lines = text.split('\n', 50).filter((line) => line.trim());
  if (lines.some(isTyped)) return undefined;
  return SEPARATORS.find((separator) => {
    const keys = lines.map((line) => keyIn(cellsOn(line, separator).slice(1).at(-1) ?? ''));
    const fitting = keys.filter((key, at) => key && (key.chance !== undefined || follows(key, keys[at + 1])));
    return fitting.length * 2 >= Math.max(1, lines.length - 1);
  });
}

/** Returns a line's first cell that is not empty or a dash, if another cell follows it. */
function firstCell(line: string, separator: string): string | undefined {
  let start = 0;
  const isDash = (): boolean => /[-–—]/.test(line.charAt(start)) && line[start + 1] === separator;
  while (line[start] === separator || line[start] === ' ' || isDash()) start++;
  const end = line.indexOf(separator, line[start] === '"' ? line.indexOf('"', start + 1) : start);
  return end < 0 || !line.slice(end + 1).trim() ? undefined : unquoted(line.slice(start, end));
}

/** Is true for a line such as `2-4 Eels` or `1,5,6 Frogs`, with no separator after the roll. */
export function isTyped(line: string): boolean {
  const text = line.trimStart();
  const end = (matchChance(text, 0) ?? matchRanges(text, 0))?.end;
  return end !== undefined && /^[.:)]? +[^\s;|,]/.test(text.slice(end, end + 20));
}

/** Tells `1,10 gp / 2,20 gp`, which has two columns, from `1,2 Mud / 3,4 Fog`, which is typed text. */
function listsAreCells(lines: string[]): boolean {
  const numbers = lines.flatMap((line) => matchRanges(line.trimStart(), 0)?.ranges ?? []);
  const covered = numbers.reduce((sum, [low, high]) => sum + high - low + 1, 0);
  const highest = numbers.reduce((most, [, high]) => Math.max(most, high), 0);
  const firsts = lines.map((line) => keyIn(firstCell(line, ',') ?? '')?.ranges?.[0]);
  const counting = firsts.every((range, at) => at === 0 || range?.[0] === (firsts[at - 1]?.[1] ?? NaN) + 1);
  return lines.length > 1 && counting && covered !== highest;
}

/** Returns the character that separates a file's rolls from their results, or undefined for typed text. */
export function findSeparator(text: string): string | undefined {
  const lines = text.split('\n').filter((line) => line.trim());
  const typed = new Set(lines.filter(isTyped));
  const startsRow = (line: string, separator: string): boolean => {
    const cell = firstCell(line, separator);
    return cell !== undefined && cell.length < 100 && (keyIn(cell) !== undefined || isDate(cell));
  };
  const doubtful = lines.filter((line) => typed.has(line) && startsRow(line, ','));
  const plainly = lines.filter((line) => typed.has(line)).length - doubtful.length;
  const votes = SEPARATORS.map(
    (separator) =>
      lines.filter((line) => (separator !== ',' || !typed.has(line)) && startsRow(line, separator)).length,
  );
  const most = Math.max(...votes);
  if (most > 0 && most >= plainly) return SEPARATORS[votes.indexOf(most)];
  if (plainly > 0) return undefined;
  const headed = SEPARATORS.find((separator) => {
    const top = lines.slice(0, 12).map((line) => cellsOn(line, separator));
    const heads = (cell: string, column: number, at: number): boolean =>
      namesOdds(cell) &&
      top.slice(at + 1, at + 4).some((below) => below.length > 1 && holdsOdds(below[column], cell));
    return top.some((cells, at) => cells.length > 1 && cells.some((cell, column) => heads(cell, column, at)));
  });
  return headed ?? (listsAreCells(doubtful) ? ',' : undefined);
}
