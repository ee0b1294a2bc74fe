import { prepareTable, type Pack, type Rules, type Ruling, type Table, type TableData } from '../packs';
import { inherit } from './inherit';

export class Library {
  readonly packs: readonly Pack[];
  readonly tables = new Map<string, Table>();
  readonly treasureTypes = new Map<string, Table>();
  readonly wards = new Map<number, Table>();
  readonly rulings = new Map<string, Ruling>();
  readonly sections: Partial<Rules> = {};

  /** The packs must already have been checked, so call `loadLibrary` rather than this constructor. */
  constructor(packs: Pack[]) {
    this.packs = packs;
    for (const { rules, rulings = [] } of packs) {
      Object.assign(this.sections, rules);
      for (const ruling of rulings) this.rulings.set(ruling.id, ruling);
    }
    const merged = mergeTables(packs);
    const nameOf = (id: string): string => merged.get(id)?.name ?? id;
    const { phrases, blanks } = this.sections.glossary ?? {};
    for (const data of merged.values()) {
      const table = prepareTable(data, { nameOf, phrases, blanks: blanks?.[data.id] });
      this.tables.set(table.id, table);
      if (table.treasureType) this.treasureTypes.set(table.treasureType, table);
      if (table.ward) this.wards.set(table.ward.number, table);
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
export function mergeTables(packs: readonly Pack[]): Map<string, TableData> {
  const merged = new Map<string, TableData>();
  for (const table of packs.flatMap((pack) => pack.tables)) {
    const replaced = merged.get(table.id);
    merged.set(table.id, replaced ? inherit(table, replaced) : table);
  }
  return merged;
}
