import { LIMITS, wholeNumber } from '../common';
import type { Dice, Name } from '../dice';
import { drawAllowed, ITEM_KINDS, kindsIn, Reader, rollText, type ItemKind, type Library } from '../library';
import type { Row, Table } from '../packs';
import { rollAppearance } from './appearance';
import { rollMind, type Mind } from './sword-mind';

/** A magic item. Only swords have the fields of `Mind`. */
export interface Item extends Partial<Mind> {
  kind: ItemKind;
  name: string;
  path: string;
  /** What sort of thing the players see, such as "a potion". */
  look: string;
  /** How this one looks, such as "a green potion that smells of aniseed". */
  appearance?: string;
  /** What the players learn by identifying it, which never reveals a poison, a delusion or a curse. */
  told: string;
  users?: string;
  note?: string;
  alignment?: string;
  charges?: number;
  disguise?: string;
  spells?: { list: string; names: string[] };
}

const isPoison = (row: Row): boolean => /^(potion of )?poison\**$/i.test(row.label);

/** Tests whether to hide an item's name. Pasted tables have no `secret` flag, so their names are checked. */
const isSecret = (row: Row, name: string): boolean => row.item?.secret ?? /curse|delusion/i.test(name);

function rollSpells(library: Library, dice: Dice, count: number): Item['spells'] {
  const { row } = dice.draw('list', library.table('spell-list'));
  const list = dice.at('list').at(row.id);
  const length = wholeNumber('A scroll’s spells', count, 0, LIMITS.dice);
  return {
    list: row.label,
    names: Array.from({ length }, (_, n) => rollText(library, list, n + 1, row.link ?? '')),
  };
}

function chargesOf(library: Library, name: string): number | undefined {
  const { wand, staff, none } = library.rules('charges');
  if (none.some((words) => name.toLowerCase().includes(words.toLowerCase()))) return undefined;
  return /\bstaff\b/i.test(name) ? staff : wand;
}

/** Rolls the other potion that a poison passes for (T12). */
function disguise(library: Library, dice: Dice, table: Table, poison: Item): void {
  const { row, at } = drawAllowed(dice, 'disguise', table, (other) => !isPoison(other));
  poison.disguise = new Reader(library).row(at, table, row);
  poison.told = isSecret(row, poison.disguise) ? poison.look : poison.disguise;
}

/** Rolls an item of a known kind in full. `dice` must be at the item's path, and `path` is stored on it. */
export function rollItemOfKind(
  library: Library,
  dice: Dice,
  kind: ItemKind,
  from = `magic-${kind}`,
  path = dice.path,
): Item {
  const table = library.table(from);
  const isKept = dice.keeps?.(kind) === true;
  const { row } = dice.draw(kind, table);
  const at = dice.at(kind).at(row.id);
  const name = new Reader(library).row(at, table, row);
  const { users, note, look = ITEM_KINDS[kind].look, alignment = 'sword-alignment' } = row.item ?? {};
  const item: Item = { kind, name, path, look, told: isSecret(row, name) ? look : name };
  const appearance = rollAppearance(library, dice, item);
  if (appearance) item.appearance = appearance;
  if (users) item.users = users;
  if (note) item.note = note;
  if (kind === 'sword') {
    item.alignment = rollText(library, dice, 'alignment', alignment);
    Object.assign(item, rollMind(library, dice.at('mind'), item.alignment, isKept));
  }
  if (kind === 'potion' && isPoison(row)) disguise(library, at, table, item);
  const spells = kind === 'scroll' && /(\d+) spells?\b/i.exec(name);
  if (spells) {
    item.spells = rollSpells(library, dice, Number(spells[1]));
    item.told = 'a scroll of magical writing';
  }
  const charges = kind === 'wand' && chargesOf(library, name);
  if (charges) item.charges = charges;
  return item;
}

const kinds = new WeakMap<Row, ItemKind>();

function kindOf(row: Row): ItemKind {
  let kind = kinds.get(row);
  if (!kind) kinds.set(row, (kind = kindsIn(row.label)[0] ?? 'misc'));
  return kind;
}

/** Rolls an item on the magic item table, and rolls again if its kind is barred (T8, C5). */
export function rollItem(
  library: Library,
  dice: Dice,
  name: Name,
  barred: readonly ItemKind[],
  path = dice.at(name).path,
): Item {
  const { row, at } = drawAllowed(
    dice,
    name,
    library.table('magic-item'),
    (drawn) => !barred.includes(kindOf(drawn)),
  );
  return rollItemOfKind(library, at, kindOf(row), row.link, path);
}
