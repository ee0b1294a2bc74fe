import { LIMITS } from '../common';
import { isTableId, linksIn, parseTemplate, type RowData, type TableData } from '../packs';
import { checkCoverage, tableDie } from './coverage';
import { checkFigures } from './figures';
import { checkLinks, type Linked } from './links';
import { quote, type Problem } from './problem';

function readRow(table: TableData, row: RowData, seen: Set<string>): string[] {
  if (seen.has(row.id)) throw new Error('another row has the same id');
  seen.add(row.id);
  if (table.dice && !row.range) throw new Error('it has no range');
  if (!table.dice && row.chance === undefined) throw new Error('it has no chance, and the table has no die');
  if (row.creature) checkFigures(row.creature);
  return linksIn(parseTemplate(row.text));
}

function checkDie(table: TableData): Problem[] {
  if (table.dice === undefined) return [];
  try {
    return checkCoverage(table, tableDie(table.dice));
  } catch (error) {
    const message = `The die ${quote(table.dice)} cannot be used. ${(error as Error).message}`;
    return [{ kind: 'unreadable', table: table.id, message }];
  }
}

/**
 * Returns every problem that stops `tables` from being rolled. They may link to each other and to `others`,
 * which they replace where the ids are the same.
 */
export function checkTables(tables: TableData[], others: TableData[] = []): Problem[] {
  const all = new Map([...others, ...tables].map((table) => [table.id, table]));
  const checked = new Set(tables);
  const graph = new Map<string, Linked>();
  const found: Problem[][] = [];
  for (const table of all.values()) {
    const problems: Problem[] = [];
    const report = (kind: Problem['kind'], message: string, more?: Partial<Problem>): void => {
      problems.push({ kind, table: table.id, message, ...more });
    };
    const seen = new Set<string>();
    const rows = table.rows.map((row) => {
      let links: string[] = [];
      try {
        links = readRow(table, row, seen);
      } catch (error) {
        report('unreadable', `${quote(row.text)} cannot be read: ${(error as Error).message}.`, {
          row: row.id,
        });
      }
      for (const target of new Set(links.filter((link) => !all.has(link)))) {
        report('link', `${quote(row.text)} links to “${target}”, and there is no such table.`, {
          row: row.id,
          target,
        });
      }
      return { id: row.id, certain: row.chance === 100, links };
    });
    graph.set(table.id, { name: table.name, byChance: !table.dice, rows });
    if (!checked.has(table)) continue;
    if (!isTableId(table.id)) report('unreadable', `The id “${table.id}” reads as dice.`);
    if (table.rows.length === 0) report('unreadable', 'The table has no rows.');
    if (table.rows.length > LIMITS.rows) report('limit', 'A table has at most 10,000 rows.');
    found.push(problems, checkDie(table));
  }
  return [...found, checkLinks(graph)].flat();
}
