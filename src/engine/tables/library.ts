import { checkTables } from './check';
import { inherit } from './inherit';
import { checkNeeds } from './needs';
import type { Problem } from './problem';
import type { Rules } from './rules-schema';
import { PACK_FORMAT, packSchema, type Pack, type Ruling, type TableData } from './schema';
import { prepareTable, type Table } from './table';

export class Library {
  readonly packs: readonly Pack[];
  readonly tables = new Map<string, Table>();
  readonly treasureTypes = new Map<string, Table>();
  readonly wards = new Map<number, Table>();
  readonly rulings = new Map<string, Ruling>();
  readonly sections: Partial<Rules> = {};

  /** The packs must have been checked: `loadLibrary` is the way in. */
  constructor(packs: Pack[]) {
    this.packs = packs;
    const merged = mergeTables(packs);
    for (const data of merged.values()) {
      const table = prepareTable(data, (id) => merged.get(id)?.name ?? id);
      this.tables.set(table.id, table);
      if (table.treasureType) this.treasureTypes.set(table.treasureType, table);
      if (table.ward) this.wards.set(table.ward.number, table);
    }
    for (const { rules, rulings = [] } of packs) {
      Object.assign(this.sections, rules);
      for (const ruling of rulings) this.rulings.set(ruling.id, ruling);
    }
  }

  table(id: string): Table {
    const table = this.tables.get(id);
    if (!table) throw new Error(`No pack has a table “${id}”.`);
    return table;
  }

  rules<Section extends keyof Rules>(section: Section): Rules[Section] {
    const rules = this.sections[section];
    if (!rules) throw new Error(`No pack has the rules for “${section}”.`);
    return rules;
  }
}

/** A later pack's table replaces one with the same id. */
function mergeTables(packs: readonly Pack[]): Map<string, TableData> {
  const merged = new Map<string, TableData>();
  for (const table of packs.flatMap((pack) => pack.tables)) {
    const replaced = merged.get(table.id);
    merged.set(table.id, replaced ? inherit(table, replaced) : table);
  }
  return merged;
}

/** What stops `tables` from joining `packs`: their own faults first, then what the rollers would miss. */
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
