import { isDice, parseDice } from '../engine/notation';

/** Only these letters can join dice into a word, because Chinese and Japanese put no spaces round dice. */
export const CASED = String.raw`\p{Lu}\p{Ll}`;

const BEST_OR_WORST =
  String.raw`(?:drop|discard|keep|take)(?:ping|ing)? (?:the )?(?:(?:[1-9]|two|three) )?` +
  String.raw`(?:low(?:est|er)|high(?:est|er)|best|worst)(?: (?:[1-9]|one|two|three)\b)?(?: (?:die|dice|rolls?|result)\b)?`;
/** Matches the modifiers that dice rollers write after a die, including those that cannot be rolled here. */
const SUFFIX = [
  String.raw`(?:!|[<>=]=?\d|(?:r[ro]?|c[sf]|min|max|[bdeftw])[<>=]{0,2}\d|(?:k[hl]?|d[hl])(?![a-z]))[a-z\d!<>=]{0,9}`,
  String.raw`(?:[er]|adv|dis|x(?! ?\d))\b`,
  String.raw` ?[-−–] ?[LH]\d?(?![-'’])`,
  String.raw`,? ${BEST_OR_WORST}| \(${BEST_OR_WORST}\)`,
].join('|');
const DIE = String.raw`(?:\d{0,4}[dw](?:\d{1,7}|%)|\d{1,2}dF)(?:${SUFFIX})?`;
const NUMBER = String.raw`\d{1,3}(?:,\d{3}){1,3}|\d{1,9}`;
/** Matches a number in groups of three digits. Only multipliers use it, as `1d6+1 100-gp gems` has two. */
const THOUSANDS = String.raw`[1-9]\d{0,2}(?:[.'’ ]\d{3}){1,3}(?!-\p{L})`;
const END = String.raw`(?:(?![${CASED}\d%]|[.,]\d)|(?=(?:[cegps]p|hp|ft|xp)\b))`;
const STEP = `(?: ?[x×*] ?(?:${THOUSANDS})${END}| ?[-+−–x×*/] ?(?:${DIE}|${NUMBER})${END}| ?[-+−–] ?(?:${DIE}|${NUMBER})(?=x ?\\d)| ?[x×*] ?(?:${NUMBER})(?= ?[x×*]))`;
const GROUP = String.raw`\(${DIE}(?: ?[-+−–] ?(?:${DIE}|\d{1,7})){0,3}\)(?= ?[x×*/] ?\d)`;

/** Matches dice in a sentence, such as `2d4`, `1d6 x 1,000`, `(1d6+1)×10` or `4d6 drop lowest`. */
export const DICE = `(?:${GROUP}|${DIE}(?:${END}|(?=x ?\\d)))${STEP}{0,8}`;

const HOUSE_RULE = String.raw`(?:with (?:dis)?advantage|explod(?:es|ing)|re-?roll(?:ing)? (?:\d|ones|doubles))[^()]{0,20}`;
const STRANGE_DIE = String.raw`(?:\d{1,2}d(?:fate|fudge|[a-z])|dF|\d{0,2}d[{[][-+\d, ]{1,40}[}\]])${END}`;

/** Matches dice in a heading, which may also have unusual faces or a house rule that changes the odds. */
export const HEADING_DICE = `(?:${DICE}|${STRANGE_DIE})(?:(?:, | (?=with ))${HOUSE_RULE}| \\(${HOUSE_RULE}\\))?`;

const COUNTS = ['one', 'two', 'three'];

function keeping(words: string): string {
  const many = /\d|\b(?:one|two|three)\b/.exec(words)?.[0] ?? '1';
  const count = COUNTS.indexOf(many) + 1 || many;
  return `${/drop|discard/.test(words) ? 'd' : 'k'}${/low|worst/.test(words) ? 'l' : 'h'}${count}`;
}

const IN_WORDS = new RegExp(String.raw`,? \(?${BEST_OR_WORST}\)?`, 'gi');

/** Spells dice as the shipped tables do: `d%` is `1d100`, and `2D4 × 10` is `2d4x10`. */
export function spell(dice: string): string {
  const text = dice
    .replace(/[‐‑‒–—−]/g, '-')
    .replace(IN_WORDS, (words) => keeping(words.toLowerCase()))
    // A Fate die shows −1, 0 or 1, which is a d3 less 2.
    .replace(
      /^(\d{0,2})d(?:f|fate|fudge)\b/i,
      (_, many: string) => `${many || 1}d3-${2 * Number(many || 1)}`,
    );
  if (!isDice(text)) return dice.trim();
  return parseDice(text)
    .text.replace(/[×*]/g, 'x')
    .replace(/d%/g, 'd100')
    .replace(/(?<![\d%])d(?!666?(?!\d))/g, '1d');
}

const MULTIPLIER = new RegExp(`(?<=[x×*] ?)${THOUSANDS}`, 'giu');
const SUM_THEN_MULTIPLIER =
  /^([^x×*/()]+[-+−–] ?\d+|[^x×*/() ]+[-+−–][^x×*/() ]+(?= ))((?: ?[x×*] ?[\d,]+)+)$/i;

/** Spells dice from a row's text, where `1.000` is a thousand and `1d4+1 x 100` multiplies the whole sum. */
export const spellWording = (dice: string): string =>
  spell(
    dice.replace(MULTIPLIER, (number) => number.replace(/\D/g, '')).replace(SUM_THEN_MULTIPLIER, '($1)$2'),
  );

/**
 * Returns a column's heading if it looks like dice. Polish, Russian and Swedish dice are respelt with `d`,
 * and any others are kept as printed.
 */
export function strangeDie(heading: string): string | undefined {
  if (/^\d{0,2}[kкt]\d+$/iu.test(heading)) return spell(heading.replace(/\p{L}/u, 'd'));
  return /^(?:\d{0,2}d\d\S+|\d{1,2}\p{L}\d\S*|\d{1,2}d\p{L}+)$/iu.test(heading) ? heading : undefined;
}
