import type { Library } from '../../engine/library';
import type { Row, Table } from '../../engine/packs';
import { joined, matches, memo, wordsOf } from '../../game/core';

export interface Hit {
  table: Table;
  /** True if the search matched one of the table's names, whether or not it matched any rows. */
  isNamed: boolean;
  rows: Row[];
}

/** By id, each table's name in the first pack that has it. */
const firstNames = memo(
  ({ packs }: Library) =>
    new Map(packs.flatMap(({ tables }) => tables.map(({ id, name }) => [id, name] as const)).reverse()),
);

/** Returns a table's other names for search and display: its ward or type, and the table that it replaced. */
export function otherNames(library: Library, { id, name, ward, treasureType }: Table): string {
  const first = firstNames(library).get(id);
  const uses = [ward && `Ward ${ward.number}`, ward?.name, treasureType && `Type ${treasureType}`, first];
  return joined([...new Set(uses)].filter((use) => use && !name.includes(use)));
}

export function searchTables(library: Library, words: string[]): Hit[] {
  return [...library.tables.values()].flatMap((table) => {
    if (words.length === 0) return [{ table, isNamed: false, rows: [] }];
    const rows = table.rows.filter(({ label }) => matches(label, words));
    const isNamed = matches(`${table.name} ${otherNames(library, table)}`, words);
    return isNamed || rows.length > 0 ? [{ table, isNamed, rows }] : [];
  });
}

/**
 * Picks the hit to open first. A matching table name wins, and then a matching creature row, so that a search
 * for a creature opens where it is met rather than a sword that slays it.
 */
export const bestHit = (hits: Hit[], words: string[]): Hit | undefined =>
  hits.findLast(({ table }) => wordsOf(table.name).join() === words.join()) ??
  hits.find(({ isNamed }) => isNamed) ??
  hits.find(({ rows }) => rows.some(({ creature }) => creature)) ??
  hits[0];
