import { isDice } from '../engine/dice/notation';
import type { Creature } from '../engine/tables/schema';
import { escapeText } from '../engine/tables/template';
import { spell } from './die';
import { plain, type DraftRow, type Link, type Piece } from './draft';
import { figureEnds, splitFigures } from './figures';

const DIE = String.raw`\d{0,4}d(?:\d{1,7}|%)(?:k[hl]\d{0,2})?`;
const NUMBER = String.raw`\d{1,3}(?:,\d{3}){1,3}|\d{1,9}`;
const END = String.raw`(?:(?![\p{L}\d%]|[.,]\d)|(?=(?:[cegps]p|hp|ft|xp)\b))`;
const STEP = `(?: ?[-+−–x×*/] ?(?:${DIE}|${NUMBER})${END}| ?[x×*] ?(?:${NUMBER})(?= ?[x×*]))`;
const GROUP = String.raw`\(${DIE}(?: ?[-+−–] ?\d{1,7})\)(?= ?[x×*/] ?\d)`;

/** Dice as they stand in a sentence: `2d4`, `1d6 x 1,000`, `(1d6+1)×10`. */
export const DICE = `(?:${GROUP}|${DIE}(?:${END}|(?=x ?\\d)))${STEP}{0,8}`;

const MARKS = new RegExp(String.raw`\{([^{}]{1,80})\}|(?<![\p{L}\d_]|\S/(?=d))${DICE}`, 'giu');

const template = (text: string): Piece => ({ kind: 'template', text });

export const literal = (text: string): Piece => template(escapeText(text));

export const rolled = (dice: string): Piece => template(`{${dice}}`);

/** A link by one of this product's ids. */
export const linkTo = (id: string): Link => ({ kind: 'link', key: id, label: id, otherwise: 'broken' });

/** Braces are text, unless they hold dice or the id of a table that exists. */
function braced(inside: string): Piece[] {
  if (isDice(inside)) return [rolled(spell(inside))];
  if (/^my-[a-z0-9-]+$/.test(inside)) return [linkTo(inside)];
  if (!/^[a-z0-9]+-[a-z0-9-]+$/.test(inside)) return [literal(`{${inside}}`)];
  return [{ kind: 'link', key: inside, label: `{${inside}}`, otherwise: 'label' }];
}

function diceAt(found: string, after: string): Piece[] {
  // `Room D4` is a place, and `d6:` heads a list.
  if ((/^D\d+$/.test(found) && !/^ \p{L}/u.test(after)) || after.startsWith(':')) return [literal(found)];
  if (isDice(found)) return [rolled(spell(found))];
  // `1d6/1d8` is two rolls.
  return found.split(/( ?[/x×*] ?)/).map((part) => (isDice(part) ? rolled(spell(part)) : literal(part)));
}

/** Finds the dice and the links in a referee's wording. */
export function marked(text: string): Piece[] {
  const pieces: Piece[] = [];
  let from = 0;
  for (const match of text.matchAll(MARKS)) {
    const end = match.index + match[0].length;
    pieces.push(literal(text.slice(from, match.index)));
    pieces.push(...(match[1] ? braced(match[1]) : diceAt(match[0], text.slice(end, end + 2))));
    from = end;
  }
  return [...pieces, literal(text.slice(from))];
}

export interface Worded {
  pieces: Piece[];
  creature?: Creature;
  /** Brackets that look like figures are left in the text. */
  misprint: boolean;
}

/** Takes a creature's figures off the end of a row, and finds the dice in the rest. */
export function readWording(row: DraftRow): Worded {
  const last = row.pieces.at(-1);
  const split = last?.kind === 'plain' ? splitFigures(last.text) : undefined;
  const pieces = split ? [...row.pieces.slice(0, -1), plain(split.name)] : row.pieces;
  const note = split?.rest.replace(/^[-–—,;:.*\s]+/, '');
  const creature = split ? { ...row.creature, ...split.creature, ...(note && { note }) } : row.creature;
  return {
    pieces: pieces.flatMap((piece) => (piece.kind === 'plain' ? marked(piece.text) : [piece])),
    creature,
    misprint: pieces.some((piece) => piece.kind === 'plain' && figureEnds(piece.text).length > 0),
  };
}
