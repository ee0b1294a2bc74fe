import type { DraftRow } from '../draft';
import type { Heading } from '../heading';

/** Holds one table of a spreadsheet or a Markdown file, as cells of plain text. */
export interface Block {
  heading: Heading;
  header: string[];
  rows: string[][];
  /** Means that no column holds rolls, so the rows have even odds. */
  keyless?: boolean;
  /** Means that the rolls came after the results in the file, and have been moved before them. */
  rollsLast?: boolean;
  /** Makes the table row, with no roll yet, for a cell that is not empty. */
  rowAt(row: number, column: number): DraftRow;
}

export const cellsIn = ({ rows }: Pick<Block, 'rows'>, column: number): string[] =>
  rows.map((row) => row[column]?.trim() ?? '');

/** Is true for a cell that is empty or holds only dashes, which books print for an empty cell. */
export const isBlank = (cell = ''): boolean => /^[-‐‑‒–—−]{0,3}$/.test(cell.trim());
