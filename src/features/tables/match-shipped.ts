import { dequal } from 'dequal/lite';
import type { RowData, TableData } from '../../engine/packs';

// Books abbreviate rows, as in "Growth", "Animals (table A)" or, under Dragon, "Silver". This module matches
// them to the shipped rows, which have what the rollers need, such as a full name or a link.

const LINK = /\{(?!\d*d\d)([a-z0-9-]+)\}/g;
const FILLER = /\(table \w\)|\b(?:potion|ring|wand|scroll|magic|of|and)\b/g;

function keyOf(text: string): string {
  const words =
    text
      .toLowerCase()
      .replace(LINK, ' ')
      .replace(FILLER, ' ')
      .match(/[-+−]?[\p{L}\d]+/gu) ?? [];
  return [...new Set(words.map((word) => word.replace(/s$/, '')))].sort().join(' ');
}

const linkOf = ({ text }: RowData): string | undefined => [...text.matchAll(LINK)].at(-1)?.[1];

function namesake(row: RowData, heading: string, shipped: Map<string, RowData>): RowData | undefined {
  const { text } = row;
  const [, afterComma = text] = /[,.] (.*)/.exec(text) ?? [];
  const exact = shipped.get(keyOf(text)) ?? shipped.get(keyOf(`${text} ${heading}`));
  // Looser readings are safe only for creatures: "Lycanthrope, Wererat", "Buccaneers (warship)".
  const loose = [afterComma, text.replace(/\(.*\)/, '')].map((words) => shipped.get(keyOf(words)));
  return exact ?? loose.find((other) => other?.creature);
}

/** Copies text and figures from matching shipped rows into a replacement table and the tables it links to. */
export function matchShipped(
  drafts: TableData[],
  id: string,
  shippedTable: (id: string) => TableData | undefined,
): { tables: TableData[]; rows: number } {
  const tables = new Map(drafts.map((table) => [table.id, table]));
  const done = new Set<string>();
  let changed = 0;
  const match = (ownId: string, shippedId: string, heading: string): void => {
    const [own, original] = [tables.get(ownId), shippedTable(shippedId)];
    if (!own || !original || done.size === done.add(ownId).size) return;
    const shipped = new Map(
      original.rows.filter(({ text }) => keyOf(text)).map((row) => [keyOf(row.text), row]),
    );
    const rows = own.rows.map((row) => {
      const other = namesake(row, heading, shipped);
      const link = linkOf(row);
      if (other && link) match(link, linkOf(other) ?? '', other.text);
      if (!other || link || keyOf(row.text) === '') return row;
      const { text, creature, item } = other;
      const isSame = text.toLowerCase() === row.text.toLowerCase();
      const next = {
        ...row,
        text: isSame ? row.text : text,
        ...(item && { item }),
        ...(creature && { creature: { ...creature, ...row.creature } }),
      };
      // Do not count a row with unchanged text, since a replacement inherits its figures anyway.
      if (!dequal(next, row) && !(isSame && ownId === shippedId)) changed++;
      return next;
    });
    tables.set(ownId, { ...own, rows, ...(original.kind && { kind: original.kind }) });
  };
  match(id, id, '');
  return { tables: [...tables.values()], rows: changed };
}
