import type { Problem } from '../engine/tables/problem';
import type { Creature, Range, TableData } from '../engine/tables/schema';

/** A row's mention of another table, before it is known which table that is. */
export interface Link {
  kind: 'link';
  /** A table that was written inside the row. */
  draft?: Draft;
  /** The other table's id in the file's own format. */
  key?: string;
  /** The file that holds it, without its ending. */
  file?: string;
  name?: string;
  /** What the row says where no table answers. */
  label: string;
  /** With no target: stay a broken link, become the label with a warning, or become it without one. */
  otherwise: 'broken' | 'warn' | 'label';
}

/** `plain` is a referee's wording, whose dice are still to be found. `template` is in the pack's syntax. */
export type Piece = { kind: 'plain' | 'template'; text: string } | Link;

/** An open end is an infinity until the die is known. */
export interface Key {
  ranges?: Range[];
  chance?: number;
}

export type Details = Record<string, unknown>;

export interface DraftRow extends Key {
  pieces: Piece[];
  creature?: Creature;
  details?: Details;
}

/** A table as a reader finds it: no ids, links unresolved, perhaps no die. Rows with no key are even odds. */
export interface Draft {
  name?: string;
  dice?: string;
  /** The die and the ranges were written by a program, and need no interpreting. */
  exact?: boolean;
  note?: string;
  /** What links call it. */
  key?: string;
  details?: Details;
  rows: DraftRow[];
}

export interface Flaw extends Pick<Problem, 'kind' | 'message' | 'harmless'> {
  draft?: Draft;
}

export interface Reading {
  drafts: Draft[];
  flaws: Flaw[];
  /** A pack's tables, which keep their ids. */
  finished?: TableData[];
}

export const plain = (text: string): Piece => ({ kind: 'plain', text });

export const unreadable = (message: string, draft?: Draft): Flaw => ({ kind: 'unreadable', message, draft });

export const warning = (message: string, draft?: Draft): Flaw => ({
  ...unreadable(message, draft),
  harmless: true,
});

export const refusal = (message: string, kind: Flaw['kind'] = 'unreadable'): Reading => ({
  drafts: [],
  flaws: [{ kind, message }],
});

export const together = (readings: Reading[]): Reading => ({
  drafts: readings.flatMap(({ drafts }) => drafts),
  flaws: readings.flatMap(({ flaws }) => flaws),
  finished: readings.flatMap(({ finished }) => finished ?? []),
});

export const isRecord = (value: unknown): value is Details =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const squeeze = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Drops any of `characters` from the end. A pattern ending in `+$` takes quadratic time on long runs. */
export function trimEnd(text: string, characters: string): string {
  let end = text.length;
  while (end > 0 && characters.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
