import { quote, type Problem } from '../engine/library';
import { escapeText, type Creature, type Range, type TableData } from '../engine/packs';

/** A row's mention of another table, before it is known which table that is. */
export interface Link {
  kind: 'link';
  /** A table that was written inside the row. */
  draft?: DraftTable;
  /** The other table's id in the file's own format. */
  key?: string;
  /** The file that holds it, without its ending. */
  file?: string;
  name?: string;
  /** What the row says where no table answers. */
  label: string;
  /** With no target: stay a broken link, become the label with a warning, or become it without one. */
  otherwise: 'broken' | 'warn' | 'label';
  /** What is lost where no table answers. Saving waits for it. */
  fault?: string;
}

/** `plain` is a referee's wording, whose dice are still to be found. `template` is in the pack's syntax. */
export interface Words {
  kind: 'plain' | 'template';
  text: string;
  /** Why the words say less than the file did. Saving waits for it. */
  fault?: string;
}

export type Piece = Words | Link;

/** An open end is an infinity until the die is known. */
export interface Key {
  ranges?: Range[];
  chance?: number;
  /** The chance as it was printed, where that was no percent: `2-in-6`. */
  printed?: string;
}

export type Details = Record<string, unknown>;

export interface DraftRow extends Key {
  pieces: Piece[];
  creature?: Creature;
  details?: Details;
  /** Its roll cannot be read, so it stays in the table with none, for the referee to mend. */
  unkeyed?: { cause: string; likely?: Range };
}

/** A table as a reader finds it: no ids, links unresolved, perhaps no die. Rows with no key are even odds. */
export interface DraftTable {
  name?: string;
  dice?: string;
  /** The die and the ranges were written by a program, and need no interpreting. */
  exact?: boolean;
  note?: string;
  /** What links call it. */
  key?: string;
  /** The headings of the columns that it was made from, which a link may name after the key. */
  columns?: string[];
  /** Percents that come to 100 are likelier shares of one roll than a chance for each line. */
  shares?: boolean;
  details?: Details;
  rows: DraftRow[];
}

export interface Flaw extends Pick<Problem, 'kind' | 'message' | 'harmless'> {
  draft?: DraftTable;
}

/** Readings of which the referee can pick any, and the one that was followed. */
export interface Fork {
  question: string;
  /** What each reading is called, the likeliest first. */
  readings: string[];
  chosen: number;
  /** None is much likelier than the others, and the referee has not answered, so saving waits. */
  waits: boolean;
}

/** Something laid out like a table that does not seem meant for rolling. */
export interface PassedOver {
  name: string;
  /** Follows the name: `is looked up by “Level”`. */
  reason: string;
  read(): Findings;
}

/** All that a reader made of a text. */
export interface Findings {
  drafts: DraftTable[];
  flaws: Flaw[];
  /** A pack's tables, which keep their ids. */
  finished?: TableData[];
  forks?: (Fork & { drafts: DraftTable[] })[];
  passedOver?: PassedOver[];
}

export const plain = (text: string): Piece => ({ kind: 'plain', text });

export const template = (text: string): Words => ({ kind: 'template', text });

export const literal = (text: string): Words => template(escapeText(text));

export const rolled = (dice: string): Piece => template(`{${dice}}`);

export const unrolled = (dice: string, shown = dice): Piece => ({
  ...literal(shown),
  fault: `${quote(dice)} is not dice that can be rolled here, so it stays as text.`,
});

export const timesOver = (link: Link, times: number): Piece[] =>
  Array.from({ length: times }, (_, index) => (index === 0 ? [link] : [literal(', '), link])).flat();

/** Joins plain words that touch, so that figures or dice are found across them. */
export function runTogether(pieces: Piece[]): Piece[] {
  const all: Piece[] = [];
  for (const piece of pieces) {
    const last = all.at(-1);
    if (piece.kind === 'plain' && last?.kind === 'plain') all[all.length - 1] = plain(last.text + piece.text);
    else all.push(piece);
  }
  return all;
}

export const unreadable = (message: string, draft?: DraftTable): Flaw => ({
  kind: 'unreadable',
  message,
  draft,
});

export const warning = (message: string, draft?: DraftTable): Flaw => ({
  ...unreadable(message, draft),
  harmless: true,
});

export const refusal = (message: string, kind: Flaw['kind'] = 'unreadable'): Findings => ({
  drafts: [],
  flaws: [{ kind, message }],
});

export const justTables = (drafts: DraftTable[]): Findings => ({ drafts, flaws: [] });

export const passOver = (name: string, reason: string, read: () => Findings): Findings => ({
  ...justTables([]),
  passedOver: [{ name, reason, read }],
});

export const together = (found: Findings[]): Findings => ({
  drafts: found.flatMap(({ drafts }) => drafts),
  flaws: found.flatMap(({ flaws }) => flaws),
  finished: found.flatMap(({ finished }) => finished ?? []),
  forks: found.flatMap(({ forks }) => forks ?? []),
  passedOver: found.flatMap(({ passedOver }) => passedOver ?? []),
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
