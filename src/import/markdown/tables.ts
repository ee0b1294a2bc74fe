import type { Tokens } from 'marked';
import { quote } from '../../engine/library';
import type { Answers } from '../doubt';
import { justTables, passOver, unreadable, type Details, type DraftRow, type Findings } from '../draft';
import { readDetails } from '../export/details';
import { isBlank, type Block } from '../grid/block';
import { readColumns } from '../grid/columns';
import { holdsOdds, oddsAt } from '../grid/roll-column';
import { dieLine, isGeneric, titleLine, type Heading } from '../heading';
import { rowOfCell } from '../text/sub-table';
import { headerOf } from './header';
import { readInline, shown, textOf } from './inline';
import { BLOCK_ID, captionOf, type Placed } from './outline';

const DETAILS = /<!-- referee-screen (\{[^<>]*\}) -->/;

/** Holds a Markdown table, ready to be read. */
export interface PipeTable {
  placed: Placed<Tokens.Table>;
  block: Block;
  id?: string;
  /** Lists the faults in how the table is written. Reading the rows adds to it. */
  damage: string[];
}

const isForRoller = (header: string[]): boolean => /^dice:/i.test(header[0] ?? '');

function headingOf({ section, lead = '' }: Placed<Tokens.Table>, header: string[], own?: string): Heading {
  const labelled = header.length === 2 && !isGeneric(header[1] ?? '');
  const title = own ?? captionOf(lead) ?? (section.tables > 1 && labelled ? undefined : section.title);
  // Where the header says how to roll, a die in the title is part of the name.
  if (/^(?:dice:|chance$)/i.test(header[0] ?? '')) return { name: title };
  const { name, dice } = titleLine(title ?? '');
  const above = lead.length < 100 ? dieLine(textOf(lead))?.dice : undefined;
  return { name: name || undefined, dice: dice ?? above ?? (own && titleLine(section.title ?? '').dice) };
}

function detailsIn(source: string | undefined, damage: string[]): Details | undefined {
  const json = DETAILS.exec(source ?? '')?.[1];
  const details = json === undefined ? undefined : readDetails(json);
  if (json && !details) damage.push(`The details ${quote(json)} are damaged. Mend or delete the comment.`);
  return details;
}

/** Finds rows with more cells than the header, since Markdown drops the extra cells. */
const overflowing = (lines: string[], width: number): string[] =>
  lines
    .filter((line) =>
      line
        .replace(/\\./g, '')
        .trim()
        .replace(/^\|/, '')
        .split('|')
        .slice(width)
        .some((cell) => cell.trim()),
    )
    .map(
      (line) => `The row ${quote(line.trim())} has more cells than the header. Write a “|” in text as “\\|”.`,
    );

function hasRolls(header: string[], rows: string[][]): boolean {
  const at = oddsAt({ header, rows });
  const keyed = rows.filter(
    (cells) => holdsOdds(cells.find((cell) => !isBlank(cell))) || holdsOdds(cells[at], header[at]),
  ).length;
  return (
    (rows[0]?.length ?? 0) > 1 &&
    (keyed * 2 > rows.length || (keyed > 0 && dieLine(header[0] ?? '') !== undefined))
  );
}

export function pipeTable(placed: Placed<Tokens.Table>): PipeTable {
  const { token } = placed;
  const body = token.rows.map((cells) => cells.map(({ text }) => text));
  // With no blank line above it, a block id is the table's last row.
  const idAt = body.findIndex(([first = '']) => BLOCK_ID.test(first));
  const id = BLOCK_ID.exec(body[idAt]?.[0] ?? '')?.[1] ?? placed.id;
  const lines = token.raw.split('\n').slice(2);
  const proseAt = lines.findIndex(
    (line, row) => !line.includes('|') && (token.header.length > 1 || row === idAt),
  );
  body.length = Math.min(body.length, ...[idAt, proseAt].filter((at) => at >= 0));
  // A second line of dashes is not a row.
  const said = body.filter((cells) => !cells.every((cell) => /^:?-{3,}:?$/.test(cell)));
  const sources = [token.header.map(({ text }) => text), ...said];
  const pieces = sources.map((cells) => cells.map((cell) => readInline(cell.replace(DETAILS, '').trim())));
  // A cell that holds only an HTML comment stands for a result with no words.
  const texts = pieces.map((cells, row) =>
    cells.map((cell, at) => shown(cell).trim() || (row > 0 && sources[row]?.[at] ? '—' : '')),
  );
  const { labels: header, depth, title } = headerOf(texts);
  const rows = texts.slice(depth);
  const damage = overflowing(lines.slice(0, body.length), token.header.length);
  const rowAt = (row: number, column: number): DraftRow => {
    const own = pieces[row + depth]?.[column] ?? [];
    const [only] = own;
    const simple = own.length === 1 && only?.kind === 'plain' && !isForRoller(header);
    const details = detailsIn(sources[row + depth]?.[column], damage);
    return { ...(simple ? rowOfCell(only.text) : { pieces: own }), details };
  };
  const heading = headingOf(placed, header, title);
  return { placed, id, damage, block: { heading, header, rows, keyless: !hasRolls(header, rows), rowAt } };
}

/** Turns a title such as `Names (d20)` over twenty cells in several unheaded columns into one list. */
function asOneList(block: Block): Block {
  const cells = block.rows.flatMap((row, at) =>
    row.flatMap((cell, column) => (cell ? [{ cell, at, column }] : [])),
  );
  if (new Set(block.header).size > 1 || block.heading.dice !== `1d${cells.length}`) return block;
  const rowAt = (row: number): DraftRow => block.rowAt(cells[row]?.at ?? 0, cells[row]?.column ?? 0);
  return { ...block, header: block.header.slice(0, 1), rows: cells.map(({ cell }) => [cell]), rowAt };
}

/** Prepares a table with no column of rolls, whose die may be in its first heading. */
function keylessBlock({ block, placed }: PipeTable): Block {
  const { name = '', dice } = titleLine(block.header[0] ?? '');
  const label = dieLine(block.header[0] ?? '')?.label ?? name;
  const heading = {
    ...block.heading,
    dice: dice ?? block.heading.dice ?? titleLine(placed.section.title ?? '').dice,
  };
  return asOneList({ ...block, heading, header: block.header.map((each, at) => (at === 0 ? label : each)) });
}

function read(table: PipeTable, answers: Answers): Findings {
  const { placed, id, damage } = table;
  const [first = ''] = table.block.header;
  const block = table.block.keyless ? keylessBlock(table) : table.block;
  return readColumns(block, answers, (found) => {
    const details = detailsIn(placed.details, damage);
    const exact = !block.keyless && isForRoller(block.header) && !/d%|:\s*d|d\D/i.test(first.slice(4));
    for (const draft of found.drafts) Object.assign(draft, { key: id, details, exact: draft.exact ?? exact });
    return {
      ...found,
      flaws: [...found.flaws, ...damage.map((message) => unreadable(message, found.drafts[0]))],
    };
  });
}

/** Reads a table. One with no rolls is used only if it has a die or a block id, or if it is `alone`. */
export function readPipeTable(table: PipeTable, alone: boolean, answers: Answers): Findings {
  const { block, id, placed } = table;
  if (block.rows.length === 0) return justTables([]);
  const isListed = block.header.length === 1 && (id ?? titleLine(block.header[0] ?? '').dice) !== undefined;
  const isHeaded = !placed.section.rolled && keylessBlock(table).heading.dice !== undefined;
  if (!block.keyless || isListed || isHeaded || alone) return read(table, answers);
  return passOver(block.heading.name ?? block.header[0] ?? '', 'has no column of rolls', () =>
    read(table, answers),
  );
}
