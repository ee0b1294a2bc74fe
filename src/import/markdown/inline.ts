import { decodeHTMLStrict } from 'entities/decode';
import { Lexer, type MarkedToken } from 'marked';
import { isRoller, readRoller, ROLLER } from '../dice-roller';
import { literal, plain, runTogether, type Piece } from '../draft';

/** marked takes quadratic time over unmatched marks, so a cell with more than these is left as it is. */
const MOST_MARKS = 200;
const STYLING = /^<(?:\/?(?:b|i|u|em|strong|small|sup|sub)>|!--)/i;

/** A character that was written by its number is meant as itself, and starts no dice or figures. */
function words(text: string): Piece[] {
  return text.split(/(&#\d{1,5};)/).map((part, index) => {
    const decoded = decodeHTMLStrict(part);
    const exact = index % 2 === 1 && /^[\0-\x7f\s]$/.test(decoded);
    return exact ? literal(decoded) : plain(decoded);
  });
}

function piecesOf(token: MarkedToken): Piece[] {
  if (token.type === 'codespan') return isRoller(token.raw) ? readRoller(token.raw) : [plain(token.text)];
  if (token.type === 'escape')
    return ['{', '}', '`'].includes(token.text) ? [literal(token.text)] : [plain(token.text)];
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
  const unlinked = (text: string): string =>
    text
      .replace(/\s+/g, ' ')
      .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]+)\]\]/g, source.includes('[[') ? '$1' : '$&');
  return runTogether(found).map((piece) => (piece.kind === 'plain' ? plain(unlinked(piece.text)) : piece));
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

export const textOf = (source: string): string => shown(readInline(source));

/** A line without its emphasis, and with Dice Roller's forms left for the row's wording to read. */
export const wordingOf = (source: string): string =>
  source
    .split(new RegExp(`(${ROLLER})`, 'i'))
    .map((part, index) => (index % 2 === 1 ? part : textOf(part)))
    .join('');
