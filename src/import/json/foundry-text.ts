import { decodeHTML } from 'entities/decode';
import { quote } from '../../engine/library';
import { isDice } from '../../engine/notation';
import { literal, plain, rolled, runTogether, unrolled, type Piece } from '../draft';
import { spell } from '../printed-dice';
import { narrowed } from '../tidy';
import { marked } from '../wording';

const BREAK = /^<\/?(?:br|p|div|li|[uo]l|t[dhr]|table|h[1-6r]|blockquote|section)\b/i;
const ENRICHED =
  /(?:\[\[((?:[^[\]]|\[[^[\]]{0,50}\]){1,200})\]\]|[@&](\w{1,30})\[([^[\]]{0,300})\])(?:\{([^{}]{0,300})\})?/g;

function withoutTags(html: string): string {
  let hidden = false;
  const parts = html.split(/(<[a-z/!][^<>]*>)/i).map((part, index) => {
    if (index % 2 === 0) return hidden ? '' : part;
    if (/^<\/?(?:script|style)\b/i.test(part)) hidden = !part.startsWith('</');
    return BREAK.test(part) ? ' ' : '';
  });
  return narrowed(decodeHTML(parts.join('')).replace(/\s+/g, ' '));
}

/** Returns the text of some HTML, without its tags. */
export const wordsOf = (html: string): string => withoutTags(html).trim();

/** Returns a dice formula without its chat command or the remarks that Foundry lets it carry. */
export const formulaOf = (source: string): string => source.replace(/^\/\w+ |#.*|\[[^[\]]*\]/g, '').trim();

function inlineRoll(source: string, label: string): Piece[] {
  const formula = formulaOf(source);
  if (/^\d+$/.test(formula)) return [literal(label || formula)];
  if (!isDice(spell(formula))) return [unrolled(formula, label || formula)];
  const dice = rolled(spell(formula));
  if (!/\p{L}/u.test(label)) return [dice];
  // A label such as `1d6 rats` already says the dice.
  const repeats = marked(label).some((piece) => piece.kind === 'template' && /^\{[^{]/.test(piece.text));
  return repeats ? [plain(label)] : [dice, plain(` ${label}`)];
}

/**
 * Handles a link that has only an id, because Foundry looks up the name when it shows the link. The id may
 * still match a table.
 */
export function unlabelled(uuid: string): Piece {
  const [key = '', kind = ''] = (uuid.split('#')[0] ?? '').split('.').toReversed();
  const thing = /^[A-Z][A-Za-z]+$/.test(kind) ? kind.replace(/\B[A-Z]/g, ' $&').toLowerCase() : 'document';
  const label = `(unnamed ${thing})`;
  const fault = `A link to the Foundry ${thing} ${quote(key)} has no label, so its name is lost. Type it in the row.`;
  return { kind: 'link', key: kind === 'RollTable' ? key : undefined, label, otherwise: 'label', fault };
}

/** Older links, as in `@Actor[Goblin]`, may hold a name where newer ones hold an id. */
function reference(kind: string, target: string): Piece {
  const last = target.split('.').at(-1) ?? '';
  if (/^(?:uuid|embed)$/i.test(kind)) return unlabelled(target.split(' ')[0] ?? '');
  const isId = /^[A-Za-z\d]{16}$/.test(last) && /.[A-Z\d]/.test(last);
  return isId ? unlabelled(`${kind}.${last}`) : plain(last);
}

/** Parses a result's text. Pass `with its spaces` for a part of one, to keep the spaces at its ends. */
export function readEnriched(html: string, ends?: 'with its spaces'): Piece[] {
  const text = ends ? withoutTags(html) : wordsOf(html);
  const pieces: Piece[] = [];
  let from = 0;
  for (const { 0: whole, 1: roll, 2: kind = '', 3: target = '', 4: label = '', index } of text.matchAll(
    ENRICHED,
  )) {
    pieces.push(plain(text.slice(from, index)));
    if (roll) pieces.push(...inlineRoll(roll, label));
    else pieces.push(label ? plain(label) : reference(kind, target));
    from = index + whole.length;
  }
  pieces.push(plain(text.slice(from)));
  return runTogether(pieces).filter((piece) => piece.kind === 'link' || piece.text);
}
