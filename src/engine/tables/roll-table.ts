import type { Dice } from '../dice/dice';
import { rollGroup, type Group } from '../encounter/group';
import { LIMITS, tooManyThrows } from '../limits';
import type { Library } from './library';
import { Reader } from './read';
import type { Row, Table } from './table';

export interface TableResult {
  text: string;
  /** Creatures among the rows that came up. */
  groups: Group[];
}

export function rollTable(library: Library, dice: Dice, inputs: { table: string }): TableResult {
  const groups: Group[] = [];
  let heads = 0;
  const meet = (at: Dice, table: Table, row: Row): void => {
    const { creature = {} } = row;
    if (!library.sections.standIns || !(creature.hd ?? creature.number)) return;
    const kind = creature.kind ?? table.kind ?? (creature.hd ? 'monster' : 'people');
    // The underscore keeps this name apart from any table's id.
    const group = rollGroup(library, { name: row.label, creature, kind, at: at.at('_group') });
    if ((heads += group.count) > LIMITS.throws) throw tooManyThrows();
    groups.push(group);
  };
  return { text: new Reader(library, meet).table(dice, 'row', library.table(inputs.table)), groups };
}
