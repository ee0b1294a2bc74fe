import { Lexer, type MarkedToken, type Tokens } from 'marked';
import { LIMITS } from '../../engine/common';
import type { Key } from '../draft';
import { follows, isSpan } from '../ranges';
import { headOf } from '../text/markers';
import { textOf } from './inline';

/** Describes the content under one heading. */
export interface Section {
  title?: string;
  tables: number;
  /** Is true if something in the section has rolls of its own, and so takes the heading's die. */
  rolled: boolean;
}

/** Holds a table or a list, with what surrounds it in the document. */
export interface Placed<Token> {
  token: Token;
  section: Section;
  /** Holds the paragraph just above the table or list. */
  lead?: string;
  id?: string;
  details?: string;
}

/** Holds a Markdown list, or lines that are laid out as rows. */
export interface Lines {
  type: 'lines';
  raw: string;
  list?: Tokens.List;
}

export const BLOCK_ID = /^\^([\w-]+)\s*$/;

/** Is true if the text has the line of dashes that goes under a pipe table's header. */
export const hasPipeTable = (text: string): boolean =>
  text.split('\n').some((line) => line.includes('|') && line.includes('-') && !/[^\s|:>-]/.test(line));

const MOST_LINES = 500;

/** Detects deeply nested lists or quotes and very long items, on which marked takes quadratic time. */
export function isTangled(text: string): boolean {
  let sinceItem = -Infinity;
  return text.split('\n').some((line) => {
    const [marks = ''] = /^(?:[ \t>]|[-*+] |\d{1,9}[.)] ){0,200}/.exec(line) ?? [];
    if (marks.trim()) sinceItem = 0;
    else if (!line.trim()) sinceItem = -Infinity;
    else if (!line.includes('|')) sinceItem++;
    return sinceItem > MOST_LINES || (marks.trim() !== '' && marks.length > 2 * LIMITS.nesting);
  });
}

/** Returns the caption from a line such as `**Omens**` or `Omens:`. */
export function captionOf(lead: string): string | undefined {
  const isMarked = lead.length < 100 && !lead.includes('\n') && /^(\*\*|__).*\1:?$|^[^.`]*:$/.test(lead);
  return isMarked && /^[*_]|^.{0,40}$/.test(lead) ? textOf(lead) : undefined;
}

function flattened(tokens: MarkedToken[]): MarkedToken[] {
  return tokens.flatMap((token) => {
    if (token.type === 'blockquote') return flattened(token.tokens as MarkedToken[]);
    if (token.type === 'code' && hasPipeTable(token.text) && !token.text.includes('```'))
      return tokensOf(token.text.trimStart());
    if (token.type !== 'list' || !hasPipeTable(token.raw)) return token.type === 'space' ? [] : [token];
    return flattened(token.items.flatMap((item) => item.tokens as MarkedToken[]));
  });
}

const tokensOf = (text: string): MarkedToken[] =>
  flattened(new Lexer({ gfm: true }).blockTokens(text, []) as MarkedToken[]);

/** Is true if a paragraph is really rows, such as `1-2 Mud` or `40% silver`. */
function isRows(paragraph: string): boolean {
  const heads = paragraph.split('\n', 20).map((line) => headOf(line.replaceAll('**', '')));
  const [first] = heads;
  return heads.filter(Boolean).length > 1 || (first !== undefined && (isSpan(first) || first.style !== ' '));
}

/** Is true for short lines with no full stop, which straight under a heading are a list without bullets. */
const isBareLines = (paragraph: string): boolean =>
  /^\d*d\d/.test(paragraph) ||
  (paragraph.includes('\n') &&
    paragraph.split('\n').every((line) => line.length < 60 && !/[.,:]\s*$/.test(line)));

const headIn = (text = ''): Key | undefined => headOf((text.split('\n', 1)[0] ?? '').replaceAll('**', ''));

/** Is true if a paragraph's roll is in sequence with a neighbour's, as when blank lines separate rows. */
function isInACount(paragraph: string, before?: MarkedToken, after?: MarkedToken): boolean {
  const own = headIn(paragraph);
  return own !== undefined && (follows(own, headIn(after?.raw)) || follows(headIn(before?.raw) ?? {}, own));
}

function linesOf(token: MarkedToken, before?: MarkedToken, after?: MarkedToken): Lines | undefined {
  if (token.type === 'list') return { type: 'lines', raw: token.raw, list: token };
  if (token.type !== 'paragraph' && token.type !== 'code') return undefined;
  const isList =
    isRows(token.text) ||
    isInACount(token.text, before, after) ||
    (before?.type === 'heading' && isBareLines(token.text));
  return isList ? { type: 'lines', raw: token.text } : undefined;
}

/** Is true for numbered rows, which unlike bullets may be split over several Markdown blocks. */
const isNumbered = ({ list, raw }: Lines): boolean => list?.ordered ?? headIn(raw) !== undefined;

/** Returns the tables and lists of a document, in order. */
export function outline(text: string): Placed<Tokens.Table | Lines>[] {
  const tokens = tokensOf(text);
  const found: Placed<Tokens.Table | Lines>[] = [];
  let section: Section = { tables: 0, rolled: false };
  let lastAt = -2;
  tokens.forEach((token, index) => {
    const [before, after, further] = [tokens[index - 1], tokens[index + 1], tokens[index + 2]];
    if (token.type === 'heading') section = { title: textOf(token.text), tables: 0, rolled: false };
    const own = token.type === 'table' ? token : linesOf(token, before, after);
    if (!own) return;
    if (own.type === 'table') section.tables++;
    const id = BLOCK_ID.exec(after?.raw.split('\n', 1)[0] ?? '')?.[1];
    const last = lastAt === index - 1 ? found.at(-1) : undefined;
    lastAt = index;
    if (
      last?.token.type === 'lines' &&
      own.type === 'lines' &&
      (!last.token.list || last.token.list.ordered) &&
      isNumbered(own)
    ) {
      Object.assign(last, { id, token: { type: 'lines', raw: `${last.token.raw}\n\n${own.raw}` } });
      return;
    }
    const lead = !last && before?.type === 'paragraph' ? before.text.trim() : undefined;
    const details = [after, id && further].find((each) => each && each.type === 'html');
    found.push({ token: own, section, lead, id, details: details ? details.raw : undefined });
  });
  return found;
}
