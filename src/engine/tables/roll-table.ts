import type { Dice } from '../dice/dice';
import { rollGroup, rollNumber, type Group } from '../encounter/group';
import { LIMITS, tooManyThrows } from '../limits';
import type { Library } from './library';
import { Reader } from './read';
import type { Table } from './table';

export interface TableResult {
  text: string;
  /** Creatures among the rows that came up. */
  groups: Group[];
}

/** S23: the dungeon's monsters have a hit die of their own, however their table comes to be rolled. */
function hitDieOn(library: Library, table: Table): number | undefined {
  const { dungeon } = library.sections;
  const reached = new Set(dungeon?.levels.map(({ monsters }) => monsters));
  for (const id of reached)
    for (const { link } of library.tables.get(id)?.rows ?? []) if (link) reached.add(link);
  return reached.has(table.id) ? dungeon?.hitDie : undefined;
}

export function rollTable(library: Library, dice: Dice, inputs: { table: string }): TableResult {
  const reader = new Reader(library);
  const text = reader.table(dice, 'row', library.table(inputs.table));
  const groups: Group[] = [];
  let heads = 0;
  for (const { at, table, row } of reader.creatures) {
    const { creature = {} } = row;
    if (!library.sections.standIns || !(creature.hd ?? creature.number)) continue;
    const kind = creature.kind ?? table.kind ?? (creature.hd ? 'monster' : 'people');
    // The underscore keeps this name apart from any table's id.
    const found = { name: row.label, creature, kind, at: at.at('_group') };
    const group = rollGroup(library, found, rollNumber(found), 0, hitDieOn(library, table));
    if ((heads += group.count) > LIMITS.throws) throw tooManyThrows();
    groups.push(group);
  }
  return { text, groups };
}
