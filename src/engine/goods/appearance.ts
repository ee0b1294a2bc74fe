import { grouped } from '../common';
import type { Dice, Name, RowLookup } from '../dice';
import { ITEM_KINDS, Reader, type ItemKind, type Library } from '../library';
import type { Row, Table } from '../packs';

/** Every throw for how a thing looks is nested under this name. */
export const LOOK = '_look';

/** Tests whether a throw decides only how a thing looks, and not what it is. */
export const isLookPath = (path: string): boolean => path.split('/').includes(LOOK);

/** Matches the tag that a row may begin with, as in "war hammer: …". */
const TAG = /^(?!an? |the |in )([a-z][a-z ]*): */;

/** Turns a row into words. Most rows are plain text, and many hoards are rolled to compare one with its type. */
export function wordsOfRow(library: Library, dice: Dice, name: Name, table: Table, row: Row): string {
  const [first] = row.tokens;
  return row.tokens.length === 1 && first?.kind === 'text' && !row.again
    ? first.value
    : new Reader(library).row(dice.at(name).at(row.id), table, row);
}

/** How to throw among the rows of a table that share a tag. */
interface Tagged {
  name: string;
  lookup: RowLookup;
}

const tagged = new WeakMap<Table, Map<string, Tagged>>();

/** Groups a table's rows by their tags. Those with no tag are under the empty one. */
function byTag(table: Table): Map<string, Tagged> {
  let groups = tagged.get(table);
  if (!groups) {
    const all = [...grouped(table.rows, ({ text }) => TAG.exec(text)?.[1] ?? '')];
    tagged.set(table, (groups = new Map<string, Tagged>()));
    for (const [tag, rows] of all) {
      const name = `${table.id} ${tag}`.trim().replaceAll(' ', '-');
      groups.set(tag, { name, lookup: all.length > 1 ? { among: (row) => rows.includes(row) } : {} });
    }
  }
  return groups;
}

/**
 * Rolls among the rows with `tag`, or failing those with `otherTag`, and returns the words without the tag.
 * It returns undefined if there is no such row. The throw is named for its table and tag, so another rolls afresh.
 */
export function rollTagged(
  library: Library,
  dice: Dice,
  id: string,
  tag: string,
  otherTag: string,
): string | undefined {
  const table = library.tables.get(id);
  if (!table) return undefined;
  const groups = byTag(table);
  const group = groups.get(tag) ?? groups.get(otherTag);
  if (!group) return undefined;
  const { name, lookup } = group;
  const { row } = dice.draw(name, table, lookup);
  return wordsOfRow(library, dice, name, table, row).replace(TAG, '');
}

/** A pasted table gives its items no looks of their own, so these would pass for armour or a wand. */
const UNLIKE_THEIR_KIND = /\b(shields?|staff|rod)\b/i;

/**
 * Rolls the particular look of an item whose plain look is `look`, such as "a shield" (S162). The throw knows
 * nothing of what the item does, so it cannot hint at a curse. An item from before there were looks gets
 * none, and is known by the kept throws at `rolledAt`.
 */
export function rollAppearance(
  library: Library,
  dice: Dice,
  { kind, name, look }: { kind: ItemKind; name: string; look: string },
  rolledAt = dice.at(kind),
): string | undefined {
  const isUsual = look === ITEM_KINDS[kind].look;
  if ((isUsual && UNLIKE_THEIR_KIND.test(name)) || dice.predates?.(LOOK, [rolledAt.path])) return undefined;
  const tag = look.toLowerCase().replace(/^an? /, '');
  return rollTagged(library, dice.at(LOOK), `${kind}-look`, tag, isUsual ? '' : tag);
}
