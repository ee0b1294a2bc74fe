import { LIMITS, tooManyThrows, wholeNumber } from '../common';
import {
  findAdded,
  foundAs,
  hitDieOn,
  rollGroup,
  rollNumber,
  type Additions,
  type Group,
} from '../creatures';
import type { Dice } from '../dice';
import { rollWatchedItems, watchForItems, type Item } from '../goods';
import { Reader, tooLong, type Library } from '../library';
import { parseDice } from '../notation';
import type { Table } from '../packs';

export interface TableInputs extends Pick<Additions, 'added'> {
  table: string;
  /** How many results: a number, or dice such as `1d4`. */
  times?: number | string;
  /** Added to the table's die, or to each line's percent chance where it has no die. */
  modifier?: number;
  /** No row comes up twice in this result. */
  noRepeats?: boolean;
  /** The ids of rows that came up in earlier results and may not again. It implies `noRepeats`. */
  drawn?: string[];
}

export interface TableResult {
  text: string;
  /** Creatures among the rows that came up. */
  groups: Group[];
  /** Magic items among the rows that came up, each rolled in full. It is set only if there are any. */
  items?: Item[];
  /** Set only if `times` was given. `results` is shorter than `wanted` if the table ran out of rows. */
  wanted?: number;
  results?: { path: string; text: string }[];
  /** The ids of the table's rows that came up in this result. It is set only if rows may not repeat. */
  drawn?: string[];
}

function rollGroups(library: Library, { creatures }: Reader): Group[] {
  const groups: Group[] = [];
  let heads = 0;
  for (const { at, table, row, name, headcount } of creatures) {
    const { creature = {} } = row;
    if (!library.sections.standIns || !(creature.hd ?? creature.number ?? headcount)) continue;
    const kind = creature.kind ?? table.kind ?? (creature.hd ? 'monster' : 'people');
    // The underscore keeps this name apart from any table's id.
    const found = foundAs(
      { name, creature, kind, at: at.at('_group'), table: table.id, row: row.id },
      headcount,
    );
    const group = rollGroup(library, found, rollNumber(found), 0, hitDieOn(library, table));
    if ((heads += group.count) > LIMITS.throws) throw tooManyThrows();
    groups.push(group);
  }
  return groups;
}

/** Lets the creatures that were added to a table come up in place of its rows. The list fills as they do. */
function watchForAdded(library: Library, reader: Reader, { added }: TableInputs): Group[] {
  const groups: Group[] = [];
  if (added)
    reader.instead = (at, table, isFirst, headcount) => {
      const found = findAdded(at, { added }, table.id, isFirst);
      if (found) groups.push(rollGroup(library, foundAs({ ...found, at: found.at.at('_group') }, headcount)));
      return found?.name;
    };
  return groups;
}

/** Reads `3` or `1d4`, and refuses what could call for too many results. */
export function readTimes(times: number | string): number | string {
  if (typeof times === 'number' || /^\s*\d+\s*$/.test(times))
    return wholeNumber('The number of rolls', Number(times), 1, LIMITS.times);
  const { text, max } = parseDice(times);
  if (max > LIMITS.times)
    throw new RangeError(`A table is rolled ${LIMITS.times} times at most, and ${text} can make ${max}.`);
  return text;
}

const withItems = (result: TableResult, items: Item[]): TableResult =>
  items.length > 0 ? { ...result, items } : result;

function rollAsAsked(library: Library, dice: Dice, table: Table, inputs: TableInputs): TableResult {
  const { modifier = 0, drawn, noRepeats } = inputs;
  wholeNumber('The modifier', modifier, -LIMITS.modifier, LIMITS.modifier);
  const reader = new Reader(library, { table, modifier, drawn: drawn ?? (noRepeats ? [] : undefined) });
  watchForItems(library, reader);
  const added = watchForAdded(library, reader, inputs);
  if (!reader.hasRowsLeft())
    throw new Error(`Every row that “${table.name}” can give has been drawn. Put them back first.`);

  const times = inputs.times === undefined ? 1 : readTimes(inputs.times);
  const wanted =
    typeof times === 'number' ? times : Math.max(0, dice.roll('times', 'Number of rolls', times));
  const results: { path: string; text: string }[] = [];
  let text = '';
  while (results.length < wanted && reader.hasRowsLeft()) {
    const name = results.length === 0 ? 'row' : `row.${results.length + 1}`;
    const result = { path: dice.at(name).path, text: reader.table(dice, name, table) };
    text += results.push(result) > 1 ? `; ${result.text}` : result.text;
    if (text.length > LIMITS.text) throw tooLong();
  }

  const groups = [...rollGroups(library, reader), ...added];
  const rolled: TableResult = { text: wanted === 0 ? 'Nothing' : text, groups };
  if (inputs.times !== undefined) Object.assign(rolled, { wanted, results });
  if (drawn || noRepeats) rolled.drawn = reader.newlyDrawn;
  return withItems(rolled, rollWatchedItems(library, reader));
}

export function rollTable(library: Library, dice: Dice, inputs: TableInputs): TableResult {
  const table = library.table(inputs.table);
  if ((inputs.times ?? inputs.modifier ?? inputs.noRepeats ?? inputs.drawn ?? inputs.added) !== undefined)
    return rollAsAsked(library, dice, table, inputs);
  // Skip the handling of options, because simulations make this plain roll millions of times.
  const reader = new Reader(library);
  watchForItems(library, reader);
  const text = reader.table(dice, 'row', table);
  return withItems({ text, groups: rollGroups(library, reader) }, rollWatchedItems(library, reader));
}
