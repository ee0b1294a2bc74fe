import { PACK_FORMAT, packSchema, type Pack, type TableData } from '../packs';
import { checkTables } from './check';
import { Library, mergeTables } from './library';
import { checkNeeds } from './needs';
import type { Problem } from './problem';

/** Returns the problems with adding `tables`. If they are sound, it also checks what the rollers need. */
export function problemsAdding(packs: readonly Pack[], tables: TableData[]): Problem[] {
  const problems = checkTables(tables, [...mergeTables(packs).values()]);
  if (problems.some((problem) => !problem.harmless)) return problems;
  const added: Pack = { format: PACK_FORMAT, id: 'added', name: 'Added', tables };
  return [...problems, ...checkNeeds(new Library([...packs, added]))];
}

const member = (value: unknown, key: PropertyKey | undefined): unknown =>
  (Object(value) as Record<PropertyKey, unknown>)[key ?? ''];

const placeOf = (where: string, table?: unknown, row?: unknown): string =>
  [where, table && `table “${String(table)}”`, row && `row “${String(row)}”`].filter(Boolean).join(', ');

function readPack(pack: unknown, where: string): Pack {
  const format = member(pack, 'format');
  if (typeof format === 'number' && format > PACK_FORMAT) {
    throw new Error(`${where}: it has format ${format}, from a newer version of Referee Screen.`);
  }
  const parsed = packSchema.safeParse(pack);
  if (parsed.success) {
    const ids = new Set<string>();
    const twin = parsed.data.tables.find(({ id }) => ids.size === ids.add(id).size);
    if (twin) throw new Error(`${placeOf(where, twin.id)}: another table in the pack has the same id.`);
    return parsed.data;
  }
  const { path = [], message } = parsed.error.issues[0] ?? {};
  const table = path[0] === 'tables' ? member(member(pack, 'tables'), path[1]) : undefined;
  const row = path[2] === 'rows' ? member(member(table, 'rows'), path[3]) : undefined;
  const named = (part: unknown, index: unknown): unknown => part && (member(part, 'id') ?? Number(index) + 1);
  const field = path.slice(row ? 4 : table ? 2 : 0).join('.');
  const place = placeOf(where, named(table, path[1]), named(row, path[3]));
  throw new Error(`${place}: ${field && `${field}: `}${message}.`);
}

/** Checks the packs and makes them ready to roll. An error names the pack (or its file), table and row. */
export function loadLibrary(packs: unknown[], files: string[] = []): Library {
  const where = (index: number): string =>
    files[index] ?? `Pack “${String(member(packs[index], 'id') ?? index + 1)}”`;
  const read = packs.map((pack, index) => readPack(pack, where(index)));
  const refuse = (problems: Problem[]): void => {
    const problem = problems.find(({ harmless }) => !harmless);
    if (!problem) return;
    const index = read.findLastIndex(({ tables }) => tables.some(({ id }) => id === problem.table));
    throw new Error(
      `${placeOf(where(index), problem.table, problem.row)} (${problem.kind}): ${problem.message}`,
    );
  };
  refuse(checkTables([...mergeTables(read).values()]));
  const library = new Library(read);
  refuse(checkNeeds(library));
  return library;
}
