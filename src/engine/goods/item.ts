import { LIMITS, wholeNumber } from '../common';
import type { Dice, Name } from '../dice';
import {
  ALL_KINDS,
  drawAllowed,
  ITEM_KINDS,
  kindsIn,
  Reader,
  rollText,
  type DrawnRow,
  type ItemKind,
  type Library,
} from '../library';
import type { Row, Table } from '../packs';
import { rollAppearance } from './appearance';
import { effectOf } from './effects';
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
  /** What it does, for the referee alone. It is left out if no table of effects names the item. */
  effect?: string;
  /** `effects` has one for each of `names`, which is empty for a spell that no table explains. */
  spells?: { list: string; names: string[]; effects?: string[] };
}

const isPoison = (row: Row): boolean => /^(potion of )?poison\**$/i.test(row.label);

/** Tests whether to hide an item's name. Pasted tables have no `secret` flag, so their names are checked. */
const isSecret = (row: Row, name: string): boolean => row.item?.secret ?? /curse|delusion/i.test(name);

function rollSpells(library: Library, dice: Dice, count: number): Item['spells'] {
  const { row } = dice.draw('list', library.table('spell-list'));
  const list = dice.at('list').at(row.id);
  const length = wholeNumber('A scroll’s spells', count, 0, LIMITS.dice);
  const names = Array.from({ length }, (_, n) => rollText(library, list, n + 1, row.link ?? ''));
  const effects = names.map((name) => effectOf(library, 'spell', name)?.text ?? '');
  return { list: row.label, names, ...(effects.some(Boolean) && { effects }) };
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
  const text = new Reader(library).row(at, table, row);
  return finishItem(library, dice, kind, { at, table, row, text, path }, isKept);
}

/** Rolls all that an item has besides its row, such as a sword's mind or a scroll's spells. */
function finishItem(library: Library, dice: Dice, kind: ItemKind, drawn: DrawnRow, isKept: boolean): Item {
  const { at, table, row, text: name, path } = drawn;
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
  const effect = effectOf(library, 'item', name);
  if (effect) item.effect = effect.text;
  return item;
}

const kinds = new WeakMap<Row, ItemKind>();

function kindOf(row: Row): ItemKind {
  let kind = kinds.get(row);
  if (!kind) kinds.set(row, (kind = kindsIn(row.label)[0] ?? 'misc'));
  return kind;
}

const itemTables = new WeakMap<Library, Map<string, ItemKind>>();

/** Gives the kind of item on each table that hoards and marsh leaders take their items from. */
function itemTablesOf(library: Library): Map<string, ItemKind> {
  let tables = itemTables.get(library);
  if (!tables) {
    itemTables.set(library, (tables = new Map<string, ItemKind>()));
    for (const kind of ALL_KINDS) tables.set(`magic-${kind}`, kind).set(`leader-${kind}`, kind);
    for (const row of library.tables.get('magic-item')?.rows ?? [])
      if (row.link) tables.set(row.link, kindOf(row));
  }
  return tables;
}

/** Has a reader note each row that it draws on a table of magic items. */
export function watchForItems(library: Library, reader: Reader): void {
  reader.watched = itemTablesOf(library);
}

/** Makes whole items of the rows that a reader has noted. Call it last, so that its dice change none of those rows. */
export function rollWatchedItems(library: Library, { watchedRows }: Reader): Item[] {
  const items: Item[] = [];
  for (const drawn of watchedRows) {
    const kind = itemTablesOf(library).get(drawn.table.id);
    // The underscore keeps this name apart from any table's id.
    if (kind) items.push(finishItem(library, drawn.at.at('_item'), kind, drawn, false));
  }
  return items;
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
