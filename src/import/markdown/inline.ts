import { decodeHTMLStrict } from 'entities/decode';
import { Lexer, type MarkedToken } from 'marked';
import { isDice } from '../../engine/dice/notation';
import { plain, type Link, type Piece } from '../draft';
import { literal, rolled } from '../wording';

/** marked takes quadratic time over unmatched marks, so a cell with more than these is left as it is. */
const MOST_MARKS = 200;
const MOST_ROLLS = 100;
const TABLE_ROLL = /^(\d*)(?:d)?\[\[([^[\]#^|]*)#?(\^?)([^[\]|]*)(?:\|[^[\]]*)?\]\](?:\|(.*))?$/;
const OPTIONS = /\|(?:nodice|form|noform|render|norender|avg|none|paren|noparen|text\([^)]*\))/g;
const STYLING = /^<(?:\/?(?:b|i|u|em|strong|small|sup|sub)>|!--)/i;

/** Obsidian Dice Roller's `dice: 1d4` and `dice: 2[[Note#^id]]`. */
function roller(code: string): Piece[] {
  const formula = /^dice(?:[-+]|-mod)?:(.*)$/is.exec(code)?.[1]?.replace(OPTIONS, '').trim();
  if (formula === undefined) return [plain(code)];
  if (isDice(formula)) return [rolled(formula)];
  const [, times, file = '', block, id = '', column] = TABLE_ROLL.exec(formula.slice(0, 300)) ?? [];
  const label = id || file;
  if (!label) return [{ kind: 'link', label: formula, otherwise: 'warn' }];
  const key = block && (column ? `${id}|${column.trim()}` : id);
  const link: Link = { kind: 'link', key, file, name: label, label, otherwise: 'broken' };
  const count = Math.min(MOST_ROLLS, Number(times) || 1);
  return Array.from({ length: count }, (_, index) => (index === 0 ? [link] : [literal(', '), link])).flat();
}

/** A character that was written by its number is meant as itself, and starts no dice or figures. */
function words(text: string): Piece[] {
  return text.split(/(&#\d{1,5};)/).map((part, index) => {
    const decoded = decodeHTMLStrict(part);
    const exact = index % 2 === 1 && /^[\0-\x7f\s]$/.test(decoded);
    return exact ? literal(decoded) : plain(decoded);
  });
}

function piecesOf(token: MarkedToken): Piece[] {
  if (token.type === 'codespan') return roller(token.text);
  if (token.type === 'escape')
    return ['{', '}'].includes(token.text) ? [literal(token.text)] : [plain(token.text)];
  if (token.type === 'br' || /^<br ?\/?>$/i.test(token.raw)) return [plain(' ')];
  if (token.type === 'html') return STYLING.test(token.raw) ? [] : [plain(token.raw)];
  if ('tokens' in token && token.tokens) return (token.tokens as MarkedToken[]).flatMap(piecesOf);
  return words(token.raw);
}

/** A cell or a heading without its emphasis, and with its dice and links. */
export function readInline(source: string): Piece[] {
  // The stars of `2d4*10 gp and 1d6*100 sp` are no emphasis.
  const guarded = source.replace(/`[^`]*`|(?<=[\d)])\*(?=\d)/g, (found) => (found === '*' ? '\\*' : found));
  const marks = guarded.replace(/\\./g, '').match(/[*_~[<]/g)?.length ?? 0;
  const simple = !/[*_~[<`\\]/.test(source) || marks > MOST_MARKS;
  const found = simple
    ? words(source)
    : (Lexer.lexInline(guarded, { gfm: true }) as MarkedToken[]).flatMap(piecesOf);
  const pieces: Piece[] = [];
  for (const piece of found) {
    const last = pieces.at(-1);
    if (piece.kind === 'plain' && last?.kind === 'plain') last.text += piece.text;
    else pieces.push(piece);
  }
  const unlinked = (text: string): string =>
    text
      .replace(/\s+/g, ' ')
      .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]+)\]\]/g, source.includes('[[') ? '$1' : '$&');
  return pieces.map((piece) => (piece.kind === 'plain' ? plain(unlinked(piece.text)) : piece));
}

/** The pieces as a reader sees them. */
export const shown = (pieces: Piece[]): string =>
  pieces
    .map((piece) => {
      if (piece.kind === 'link') return piece.label;
      return piece.kind === 'plain'
        ? piece.text
        : piece.text.replace(/\{\{|\}\}|[{}]/g, (found) => found.slice(1));
    })
    .join('');
