import { PACK_FORMAT, type TableData } from '../../engine/packs';
import { newId } from '../ids';

const fields = (object: object, indent: string): string[] =>
  Object.entries(object)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${indent}${JSON.stringify(key)}: ${JSON.stringify(value)},`);

function writeTable({ rows, ...table }: TableData): string {
  const lines = rows.map((row) => `        ${JSON.stringify(row)}`).join(',\n');
  return ['    {', ...fields(table, '      '), '      "rows": [', lines, '      ]', '    }'].join('\n');
}

/** Writes a pack as JSON with one row per line, so that a person can proofread it. */
export function writePack(tables: TableData[]): string {
  const name = (tables.length === 1 && tables[0]?.name) || 'Tables';
  const pack = fields({ format: PACK_FORMAT, id: newId(name, new Set()), name }, '  ');
  return ['{', ...pack, '  "tables": [', tables.map(writeTable).join(',\n'), '  ]', '}', ''].join('\n');
}
