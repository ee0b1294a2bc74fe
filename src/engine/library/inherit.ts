import type { TableData } from '../packs';

/** The same words in any order, so that "Ape, Carnivorous" finds "Carnivorous ape". */
export const sameWords = (text: string): string =>
  (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).sort().join(' ');

/**
 * A replacement keeps its predecessor's job. Rows that name the same creature or item also keep what a
 * pasted table cannot say, such as which monsters can think and which items are cursed.
 */
export function inherit(table: TableData, replaced: TableData): TableData {
  const { needs, kind, treasureType, ward } = replaced;
  const before = new Map(replaced.rows.map((row) => [sameWords(row.text), row]));
  const rows = table.rows.map((row) => {
    const { creature, item } = before.get(sameWords(row.text)) ?? {};
    return { ...(item && { item }), ...row, ...(creature && { creature: { ...creature, ...row.creature } }) };
  });
  return {
    ...(needs && { needs }),
    ...(kind && { kind }),
    ...(treasureType && { treasureType }),
    ...(ward && { ward }),
    ...table,
    rows,
  };
}
