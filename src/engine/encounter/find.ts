import type { Dice, Name } from '../dice/dice';
import { LIMITS } from '../limits';
import type { Library } from '../tables/library';
import { Reader, tooDeep } from '../tables/read';
import type { Kind } from '../tables/rules-schema';
import type { Creature } from '../tables/schema';

export interface Found {
  name: string;
  creature: Creature;
  kind: Kind;
  /** The dice for whatever depends on this creature. */
  at: Dice;
  /** Where the search for it began. */
  from?: string;
}

/** Follows a table's links down to one creature. What a row on the way says holds for those below (M11). */
export function findCreature(library: Library, dice: Dice, name: Name, start: string): Found {
  const from = dice.at(name).path;
  let table = library.table(start);
  let creature: Creature = {};
  let kind: Kind = 'monster';
  for (let depth = 0; depth < LIMITS.nesting; depth++) {
    const { row } = dice.draw(name, table);
    dice = dice.at(name).at(row.id);
    creature = { ...creature, ...row.creature };
    kind = row.creature?.kind ?? table.kind ?? kind;
    if (!row.link) return { name: new Reader(library).row(dice, table, row), creature, kind, at: dice, from };
    table = library.table((name = row.link));
  }
  throw tooDeep(table);
}

/** A class or an occupation, with the House or Temple that its link or its stars call for (M8). */
export function rollTitle(
  library: Library,
  dice: Dice,
  name: Name,
  from: string,
): { title: string; of?: string } {
  const table = library.table(from);
  const { row } = dice.draw(name, table);
  const at = dice.at(name).at(row.id);
  const reader = new Reader(library);
  const affiliated = /^[^{}]*: \{[^{}]+\}$/.test(row.text) && row.link;
  const words = affiliated ? row.label : reader.row(at, table, row);
  const starred = words.endsWith('**') ? 'temple' : words.endsWith('*') ? 'noble-house' : undefined;
  const link = affiliated || starred;
  const title = words.replace(/\*+$/, '');
  return link ? { title, of: reader.table(at, 'affiliation', library.table(link)) } : { title };
}
