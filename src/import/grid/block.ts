import type { DraftRow } from '../draft';
import type { Heading } from '../heading';

/** One table of a spreadsheet or a Markdown file, as cells of plain text. */
export interface Block {
  heading: Heading;
  header: string[];
  rows: string[][];
  /** No column holds rolls, so the rows are at even odds. */
  keyless?: boolean;
  /** The rolls stood after the results, and have been moved before them. */
  rollsLast?: boolean;
  /** Makes the table row, with no roll yet, for a cell that is not empty. */
  rowAt(row: number, column: number): DraftRow;
}

export const cellsIn = ({ rows }: Pick<Block, 'rows'>, column: number): string[] =>
  rows.map((row) => row[column]?.trim() ?? '');

/** Books print a dash where a column has nothing. */
export const isBlank = (cell = ''): boolean => /^[-‐‑‒–—−]{0,3}$/.test(cell.trim());
