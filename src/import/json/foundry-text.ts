import { decodeHTML } from 'entities/decode';
import { isDice } from '../../engine/dice/notation';
import { spell } from '../die';
import { plain, squeeze, type Piece } from '../draft';
import { literal, marked, rolled } from '../wording';

const BREAK = /^<\/?(?:br|p|div|li|[uo]l|t[dhr]|table|h[1-6r]|blockquote|section)\b/i;
const ENRICHED =
  /(?:\[\[((?:[^[\]]|\[[^[\]]{0,50}\]){1,200})\]\]|[@&](\w{1,30})\[([^[\]]{0,300})\])(?:\{([^{}]{0,300})\})?/g;

/** The words of some HTML. */
export function wordsOf(html: string): string {
  let hidden = false;
  const parts = html.split(/(<[a-z/!][^<>]*>)/i).map((part, index) => {
    if (index % 2 === 0) return hidden ? '' : part;
    if (/^<\/?(?:script|style)\b/i.test(part)) hidden = !part.startsWith('</');
    return BREAK.test(part) ? ' ' : '';
  });
  return squeeze(decodeHTML(parts.join('')));
}

/** Dice without the command before them, or the remarks that Foundry lets them carry. */
export const formulaOf = (source: string): string => source.replace(/^\/\w+ |#.*|\[[^[\]]*\]/g, '').trim();

function inlineRoll(source: string, label: string, unrolled: string[]): Piece[] {
  const formula = formulaOf(source);
  if (!isDice(formula)) {
    if (!/^\d+$/.test(formula)) unrolled.push(formula);
    return [literal(label || formula)];
  }
  const dice = rolled(spell(formula));
  if (!/\p{L}/u.test(label)) return [dice];
  // A label such as `1d6 rats` already says the dice.
  const repeats = marked(label).some((piece) => piece.kind === 'template' && /^\{[^{]/.test(piece.text));
  return repeats ? [plain(label)] : [dice, plain(` ${label}`)];
}

/** A result's wording. Formulas that are not plain dice stay as text, and are added to `unrolled`. */
export function readEnriched(html: string, unrolled: string[]): Piece[] {
  const text = wordsOf(html);
  const pieces: Piece[] = [];
  const say = (words: string): void => {
    const last = pieces.at(-1);
    if (last?.kind === 'plain') last.text += words;
    else if (words) pieces.push(plain(words));
  };
  let from = 0;
  for (const { 0: whole, 1: roll, 3: target = '', 4: label = '', index } of text.matchAll(ENRICHED)) {
    say(text.slice(from, index));
    if (roll) pieces.push(...inlineRoll(roll, label, unrolled));
    else say(label || (target.split('.').at(-1) ?? ''));
    from = index + whole.length;
  }
  say(text.slice(from));
  return pieces;
}
