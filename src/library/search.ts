import type { Library } from '../engine/tables/library';
import type { Row, Table } from '../engine/tables/table';

/** So that "where do trolls come from?" is a search for "troll". */
const FILLER = new Set(
  'a an are can come comes do does find from i in is of on the what where which'.split(' '),
);

const stem = (word: string): string => (word.length > 3 ? word.replace(/(ies|ves|es|s)$/, '') : word);

export function wordsOf(query: string): string[] {
  const all = query
    .toLowerCase()
    .split(/[\s?,"“”]+/)
    .filter(Boolean);
  const telling = all.filter((word) => !FILLER.has(word));
  // A lone letter after "table" or "type" is a name.
  return (telling.length === 0 || /\b(table|type) \w\b/i.test(query) ? all : telling).map(stem);
}

/** Each word must begin a word of the text. */
export function matches(text: string, words: string[]): boolean {
  const spaced = ` ${text.toLowerCase().replace(/[([/“:]/g, ' ')} `;
  return (
    words.length > 0 &&
    words.every((word) => spaced.includes(word.length === 1 && words.length > 1 ? ` ${word} ` : ` ${word}`))
  );
}

export interface Hit {
  table: Table;
  rows: Row[];
}

export function searchTables(library: Library, words: string[]): Hit[] {
  return [...library.tables.values()].flatMap((table) => {
    const rows = table.rows.filter(({ label }) => matches(label, words));
    return words.length === 0 || rows.length > 0 || matches(table.name, words) ? [{ table, rows }] : [];
  });
}

/** The one to open first: where a creature is met, sooner than a sword that slays it. */
export const bestHit = (hits: Hit[]): Hit | undefined =>
  hits.find(({ rows }) => rows.some(({ creature }) => creature)) ?? hits[0];

export const percent = (chance = 0): string =>
  `${(chance * 100).toLocaleString('en', chance < 0.01 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 })}%`;
