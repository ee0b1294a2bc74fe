import type { TableData } from '../packs';

/** Returns a key that ignores case and word order, so that "Ape, Carnivorous" matches "Carnivorous ape". */
export const sameWords = (text: string): string =>
  (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).sort().join(' ');

/**
 * Gives a replacement table the role of the one that it replaces. Rows that name the same creature or item
 * also inherit what pasted text cannot say, such as which monsters can think and which items are cursed.
 */
export function inherit(table: TableData, replaced: TableData): TableData {
  const { needs, avoidRepeats, kind, treasureType, ward } = replaced;
  const before = new Map(replaced.rows.map((row) => [sameWords(row.text), row]));
  const rows = table.rows.map((row) => {
    const { creature, item } = before.get(sameWords(row.text)) ?? {};
    return { ...(item && { item }), ...row, ...(creature && { creature: { ...creature, ...row.creature } }) };
  });
  return {
    ...(needs && { needs }),
    ...(avoidRepeats && { avoidRepeats }),
    ...(kind && { kind }),
    ...(treasureType && { treasureType }),
    ...(ward && { ward }),
    ...table,
    rows,
  };
}
