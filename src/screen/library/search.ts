import { matches, wordsOf } from '../../display/search';
import { joined } from '../../display/words';
import type { Library } from '../../engine/library';
import type { Row, Table } from '../../engine/packs';
import { memo } from '../../game/memo';

export interface Hit {
  table: Table;
  /** It was found by what it is called, whatever its rows say. */
  isNamed: boolean;
  rows: Row[];
}

/** By id, each table's name in the first pack that has it. */
const firstNames = memo(
  ({ packs }: Library) =>
    new Map(packs.flatMap(({ tables }) => tables.map(({ id, name }) => [id, name] as const)).reverse()),
);

/** All that a table answers to besides its name: its use, and the name of the table whose place it took. */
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

/** The one to open first: the table that was named, or else where a creature is met, sooner than a sword that slays it. */
export const bestHit = (hits: Hit[], words: string[]): Hit | undefined =>
  hits.findLast(({ table }) => wordsOf(table.name).join() === words.join()) ??
  hits.find(({ isNamed }) => isNamed) ??
  hits.find(({ rows }) => rows.some(({ creature }) => creature)) ??
  hits[0];
