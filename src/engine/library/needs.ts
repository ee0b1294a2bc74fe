import { linksIn, type Kind, type Row, type Table, type TableData } from '../packs';
import { kindsIn } from './item-kinds';
import type { Library } from './library';
import { readNamed } from './look-up';
import { lootOf } from './loot-words';
import { quote, type Problem } from './problem';
import { rosterOf } from './roster';

type Needs = NonNullable<TableData['needs']>;

function creatureLacks(row: Row, tableKind: Kind | undefined): string | false {
  const { creature, link } = row;
  if (link) return false;
  const kind = creature?.kind ?? tableKind;
  if (kind === 'ship' || creature?.hd || (kind === 'people' && (creature?.number ?? row.leadingNumber)))
    return false;
  return 'a creature’s figures, such as [5HD/2-8NA/MM], or a link to a table of creatures';
}

function lacks(library: Library, needs: Needs, row: Row, kind: Kind | undefined): string | false {
  if (needs === 'creatures') return creatureLacks(row, kind);
  if (needs === 'amounts') return row.amount === undefined && 'a number or dice';
  if (needs === 'named') return !readNamed(row) && 'a name and a colon before its text';
  if (needs === 'links') return !row.link && 'a link to one other table';
  if (needs === 'item-kinds') {
    return (
      kindsIn(row.label).length === 0 &&
      'to name a sword, armour, weapon, potion, scroll, ring, wand or misc. item'
    );
  }
  const troops = library.sections.city?.troops ?? [];
  const known = troops.map(({ plural }) => plural).join(', ');
  return (
    needs === 'patrols' && !rosterOf(row, troops) && `a roster such as “6 guards, 1 sergeant”, from: ${known}`
  );
}

/** Reports rows that lack the data that a roller needs, in the tables it reads and in those they link to. */
export function checkNeeds(library: Library): Problem[] {
  const problems: Problem[] = [];
  const checked = new Set<string>();
  const check = (table: Table, needs: Needs, inherited?: Kind): void => {
    if (checked.size === checked.add(`${needs} ${table.id}`).size) return;
    const report = (message: string, row?: string): void => {
      problems.push({ kind: 'unreadable', table: table.id, message, ...(row && { row }) });
    };
    if (needs === 'loot') {
      const readable = (row: Row): boolean =>
        linksIn(row.tokens).length > 0 || lootOf(row).some(({ what }) => what !== 'other');
      if (!table.rows.some(readable))
        report('No row names coins, gems, jewellery, maps or magic, as in “{2d6x1000} gp”.');
      return;
    }
    if (!table.dice) return report('In this place the table needs a die, not a chance for each line.');
    const kind = table.kind ?? inherited;
    for (const row of table.rows) {
      const lack = lacks(library, needs, row, kind);
      if (lack) report(`${quote(row.label)} needs ${lack}.`, row.id);
      if (!row.link) continue;
      if (needs === 'creatures') check(library.table(row.link), needs, kind);
      if (needs === 'item-kinds') check(library.table(row.link), 'text');
    }
  };
  for (const table of library.tables.values()) {
    const needs = table.treasureType ? 'loot' : table.ward ? 'text' : table.needs;
    if (needs) check(table, needs);
  }
  return problems;
}
