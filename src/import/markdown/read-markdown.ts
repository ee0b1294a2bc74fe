import { Lexer, type MarkedToken, type Tokens } from 'marked';
import { quote } from '../../engine/tables/problem';
import { together, unreadable, type Details, type DraftRow, type Key, type Reading } from '../draft';
import { readDetails } from '../export/details';
import { keyColumn, readColumns } from '../grid/columns';
import { isDate } from '../grid/dates';
import { dieLine, isGeneric, namesRolls, titleLine, type Heading } from '../heading';
import { keyIn } from '../ranges';
import { readText } from '../text/read-text';
import { rowOfCell } from '../text/sub-table';
import { readInline, shown } from './inline';

/** A table with what surrounds it. */
interface Placed {
  table: Tokens.Table;
  /** Shared by the tables under one heading. */
  section: { title?: string; tables: number };
  /** The paragraph just above it. */
  lead?: string;
  id?: string;
  details?: string;
}

const BLOCK_ID = /^\^([\w-]+)\s*$/;
const DETAILS = /<!-- referee-screen (\{[^<>]*\}) -->/;

const textOf = (source: string): string => shown(readInline(source));

/** The line of dashes under a table's header. */
export const hasMarkdownTable = (text: string): boolean =>
  text.split('\n').some((line) => line.includes('|') && line.includes('-') && !/[^\s|:>-]/.test(line));

function headingOf({ section, lead = '' }: Placed, header: string[]): Heading {
  const caption =
    lead.length < 100 &&
    !lead.includes('\n') &&
    /^(\*\*|__).*\1:?$|^[^.`]*:$/.test(lead) &&
    /^[*_]|^.{0,40}$/.test(lead);
  const labelled = header.length === 2 && !isGeneric(header[1] ?? '');
  const title = caption ? textOf(lead) : section.tables > 1 && labelled ? undefined : section.title;
  // Where the header says how to roll, a die in the title is part of the name.
  if (/^(?:dice:|chance$)/i.test(header[0] ?? '')) return { name: title };
  const { name, dice } = titleLine(title ?? '');
  return {
    name: name || undefined,
    dice: dice ?? (lead.length < 100 ? dieLine(textOf(lead))?.dice : undefined),
  };
}

function readTable(placed: Placed): Reading {
  const { table } = placed;
  const sources = table.rows.map((cells) => cells.map(({ text }) => text));
  // With no blank line above it, a block id is the table's last row.
  const idAt = sources.findIndex(([first = '']) => BLOCK_ID.test(first));
  const id = BLOCK_ID.exec(sources[idAt]?.[0] ?? '')?.[1] ?? placed.id;
  const lines = table.raw.split('\n').slice(2);
  const proseAt = lines.findIndex(
    (line, row) => !line.includes('|') && (table.header.length > 1 || row === idAt),
  );
  sources.length = Math.min(sources.length, ...[idAt, proseAt].filter((at) => at >= 0));
  let header = table.header.map(({ text }) => textOf(text).trim());
  if (keyIn(header[0] ?? '') && header.length > 1) {
    sources.unshift(table.header.map(({ text }) => text));
    header = [];
  } else if (header.every((cell) => !cell) && namesRolls(textOf(sources[0]?.[0] ?? ''))) {
    header = sources.shift()?.map(textOf) ?? [];
  }
  const damaged: string[] = [];
  const detailsIn = (source = ''): Details | undefined => {
    const json = DETAILS.exec(source)?.[1];
    const details = json === undefined ? undefined : readDetails(json);
    if (json && !details) damaged.push(`The details ${quote(json)} are damaged. Mend or delete the comment.`);
    return details;
  };
  const pieces = sources.map((cells) => cells.map((cell) => readInline(cell.replace(DETAILS, '').trim())));
  // A comment alone stands for a result with no words.
  const rows = pieces.map((cells, row) =>
    cells.map((cell, at) => shown(cell).trim() || (sources[row]?.[at] ? '—' : '')),
  );
  const rowAt = (key: Key, row: number, column: number): DraftRow => {
    const [own = [], source] = [pieces[row]?.[column], sources[row]?.[column]];
    const [only] = own;
    const simple = own.length === 1 && only?.kind === 'plain' && !/^dice:/i.test(header[0] ?? '');
    return { ...(simple ? rowOfCell(key, only.text) : { ...key, pieces: own }), details: detailsIn(source) };
  };
  const at = keyColumn(header);
  const keyed = rows.filter((cells) =>
    [cells[0], cells[at]].some((cell = '') => keyIn(cell) ?? isDate(cell)),
  ).length;
  const heading = headingOf(placed, header);
  if (header.length === 1 && (id || dieLine(header[0] ?? '')) && rows.length > 0) {
    const own = titleLine(header[0] ?? '');
    const draft = {
      name: heading.name ?? own.name,
      dice: own.dice,
      key: id,
      rows: rows.map((_, row) => rowAt({}, row, 0)),
    };
    return { drafts: [draft], flaws: [] };
  }
  if (keyed * 2 <= rows.length && !(keyed > 0 && dieLine(header[0] ?? ''))) return { drafts: [], flaws: [] };
  const { drafts, flaws } = readColumns({ heading, header, rows, rowAt });
  const details = detailsIn(placed.details);
  drafts.forEach((draft, index) => {
    const key = id && (drafts.length > 1 ? `${id}|${header[index + 1]}` : id);
    Object.assign(draft, {
      key,
      details,
      exact: /^dice:/i.test(header[0] ?? '') && !/d%|:\s*d/i.test(header[0] ?? ''),
    });
  });
  // Markdown drops the cells that its header has no room for.
  for (const line of lines.slice(0, sources.length)) {
    const cells = line.replace(/\\./g, '').trim().replace(/^\|/, '').split('|');
    if (cells.slice(table.header.length).some((cell) => cell.trim()))
      damaged.push(
        `The row ${quote(line.trim())} has more cells than the header. Write a “|” in text as “\\|”.`,
      );
  }
  return { drafts, flaws: [...flaws, ...damaged.map((message) => unreadable(message, drafts[0]))] };
}

function flattened(tokens: MarkedToken[]): MarkedToken[] {
  return tokens.flatMap((token) => {
    if (token.type === 'blockquote') return flattened(token.tokens as MarkedToken[]);
    if (token.type !== 'list' || !hasMarkdownTable(token.raw)) return token.type === 'space' ? [] : [token];
    return flattened(token.items.flatMap((item) => item.tokens as MarkedToken[]));
  });
}

/** Every table whose first column is rolls, and every list under a line that names its die. */
export function readMarkdown(text: string): Reading | undefined {
  const body = text.replace(/^---\n(?:[^\n]*\n){0,100}?---\n/, '');
  const tokens = flattened(new Lexer({ gfm: true }).blockTokens(body, []) as MarkedToken[]);
  const found: (Placed | Reading)[] = [];
  let section: Placed['section'] = { tables: 0 };
  tokens.forEach((token, index) => {
    const [before, after, further] = [tokens[index - 1], tokens[index + 1], tokens[index + 2]];
    const id = BLOCK_ID.exec(after?.raw.split('\n', 1)[0] ?? '')?.[1];
    const lead = before?.type === 'paragraph' ? before.text.trim() : undefined;
    if (token.type === 'heading') section = { title: textOf(token.text), tables: 0 };
    if (token.type === 'table') {
      section.tables++;
      const details = [after, id && further].find((each) => each && each.type === 'html');
      found.push({ table: token, section, lead, id, details: details ? details.raw : undefined });
    } else if (token.type === 'list') {
      const above = before?.type === 'heading' ? (section.title ?? '') : textOf(lead ?? '');
      if (above.length > 100 || above.endsWith('.') || !titleLine(above).dice) return;
      const items = token.raw
        .split('\n')
        .map((line) =>
          line.replace(/^(\s*(?:[-*+]|\d+[.)]) )?(.*)/, (_, mark = '', rest) => mark + textOf(rest)),
        );
      const reading = readText([before?.type === 'heading' ? '' : section.title, above, ...items].join('\n'));
      if (reading.drafts[0]) reading.drafts[0].key = id;
      found.push(reading);
    }
  });
  if (!found.some((each) => 'table' in each)) return undefined;
  return together(found.map((each) => ('table' in each ? readTable(each) : each)));
}
