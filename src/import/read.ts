import { LIMITS } from '../engine/limits';
import { checkTables } from '../engine/tables/check';
import type { Problem } from '../engine/tables/problem';
import type { TableData } from '../engine/tables/schema';
import { buildTable } from './build-table';
import { directory, stemOf, type Entry } from './directory';
import type { Draft } from './draft';
import { newId } from './ids';
import { tooManyRows } from './json/pack';
import { readFile } from './read-file';

export interface Imported {
  tables: TableData[];
  problems: Problem[];
}

interface File {
  name: string;
  text: string;
}

const withSubTables = (draft: Draft): Draft[] => [
  draft,
  ...draft.rows.flatMap(({ pieces }) =>
    pieces.flatMap((piece) => (piece.kind === 'link' && piece.draft) || []),
  ),
];

/** An exported table gets its id back, where that is free. */
function idFor({ key = '' }: Draft, name: string, taken: Set<string>): string {
  if (!/^my-[a-z0-9-]+$/.test(key) || taken.has(key)) return newId(name, taken);
  taken.add(key);
  return key;
}

/** Reads several files at once, so that their tables can link to each other and to those that are `known`. */
export function readFiles(files: File[], known: TableData[] = []): Imported {
  const readings = files.map(({ name, text }) => ({ file: name, ...readFile(text, name) }));
  const problems: Problem[] = [];
  const inFile = (file: string, message: string): string => (file ? `${file}: ${message}` : message);
  const packed = new Map<string, TableData>();
  for (const { file, finished = [] } of readings) {
    for (const table of finished) {
      const message = inFile(file, `Two tables have the id “${table.id}”. Give each its own.`);
      if (packed.has(table.id)) problems.push({ kind: 'unreadable', table: table.id, message });
      else packed.set(table.id, table);
    }
  }
  const others = [...packed.values(), ...known];
  const taken = new Set(others.map(({ id }) => id));
  const entries = new Map<Draft, Entry>();
  for (const { file, drafts, flaws } of readings) {
    for (const whole of drafts) {
      const parts = withSubTables(whole);
      const nameOf = (draft: Draft): string => draft.name || stemOf(file) || 'Untitled table';
      const long = parts.find(({ rows }) => rows.length > LIMITS.rows);
      if (long) problems.push({ kind: 'limit', table: '', message: inFile(file, tooManyRows(nameOf(long))) });
      for (const draft of long ? [] : parts)
        entries.set(draft, { draft, file, name: nameOf(draft), id: idFor(draft, nameOf(draft), taken) });
    }
    for (const { draft, message, ...flaw } of flaws) {
      const table = (draft && entries.get(draft)?.id) ?? '';
      problems.push({ ...flaw, table, message: table ? message : inFile(file, message) });
    }
  }
  const find = directory([...entries.values()], others);
  const built = [...entries.values()].map((entry) => buildTable(entry, (link) => find(link, entry)));
  const tables = [...packed.values(), ...built.flatMap(({ table }) => table ?? [])];
  const checked = tables.length > 0 ? checkTables(tables, known) : [];
  return { tables, problems: [...problems, ...built.flatMap((each) => each.problems), ...checked] };
}

/** Reads pasted text or one file, whose `name` titles an untitled table. */
export const readTables = (text: string, options: { name?: string; known?: TableData[] } = {}): Imported =>
  readFiles([{ name: options.name ?? '', text }], options.known);
