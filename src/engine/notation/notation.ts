import { LIMITS } from '../common';

/** A set of identical dice. A positive `keep` keeps that many of the highest, a negative one the lowest. */
export interface Term {
  count: number;
  sides: number;
  times: number;
  keep?: number;
  /** A die that shows its highest face is thrown again and added, up to `LIMITS.explosions` times. */
  explodes?: true;
}

/** The sum of the terms and `plus`, divided by `divisor` and rounded up. */
interface Sum {
  terms: Term[];
  plus: number;
  divisor: number;
}

export interface Notation extends Sum {
  text: string;
  /** How many dice it throws, before any explode. */
  count: number;
  min: number;
  max: number;
}

export class NotationError extends Error {
  /** Where in the text the trouble starts, counted from 0. */
  readonly at: number;

  constructor(message: string, at: number) {
    super(message);
    this.at = at;
  }
}

const LONGEST = 200;
const LARGEST = 1e12;
const NUMBER = /\d{1,3}(?:,\d{3})+(?!\d)|\d+/y;
/** `W` is accepted because German writes 2d6 as 2W6. */
const DICE = /(\d*)[dw](\d+|%)?(!)?/iy;
const KEEP = /k([hl]?)(\d*)/iy;
/** Matches `dl1`, `-L` and `drop lowest`, which mean the same, and their equivalents for the highest die. */
const DROP = /(?:d|[-−–]\s*|drop\s*(?:the\s*)?)(l(?:owest)?|h(?:ighest)?)(\d*)/iy;

export const keptCount = (term: Term): number => Math.abs(term.keep ?? term.count);

/** Returns the highest value that one of a term's dice can reach, counting explosions. */
export const topOf = ({ sides, explodes }: Term): number =>
  explodes ? sides * (LIMITS.explosions + 1) : sides;

/** Whether a die that has come to `value` so far is thrown again. */
export const goesOn = (term: Term, value: number): boolean => value % term.sides === 0 && value < topOf(term);

export function termBounds(term: Term): [number, number] {
  const least = keptCount(term) * term.times;
  return term.times < 0 ? [least * topOf(term), least] : [least, least * topOf(term)];
}

const scaled = (sum: Sum, by: number): Sum => ({
  terms: sum.terms.map((term) => ({ ...term, times: term.times * by })),
  plus: sum.plus * by + 0,
  divisor: 1,
});

class Parser {
  at = 0;
  dice = 0;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  fail(message: string, at = this.at): never {
    throw new NotationError(message, at);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    while (/\s/.test(this.text.charAt(this.at))) this.at++;
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  sum(): Sum {
    let left = this.product();
    for (let sign; (sign = this.take(/[-+−–]/y));) {
      // Adding a whole number after dividing is the same as adding its multiple before.
      const right = scaled(this.undivided(this.product()), sign[0] === '+' ? left.divisor : -left.divisor);
      left = { ...left, terms: [...left.terms, ...right.terms], plus: left.plus + right.plus };
    }
    return left;
  }

  private product(): Sum {
    let left = this.atom();
    for (let sign; (sign = this.take(/[x×*/÷]/iy));) {
      const start = this.at;
      const right = this.undivided(this.atom());
      const divides = /[/÷]/.test(sign[0]);
      this.undivided(left);
      if (right.terms.length > 0 && (divides || left.terms.length > 0))
        this.fail('Use a plain number here.', start);
      const [dice, by] = right.terms.length > 0 ? [right, left.plus] : [left, right.plus];
      if (by < 1) this.fail('Multiply or divide by 1 or more.', start);
      left = divides ? { ...dice, divisor: by } : scaled(dice, by);
    }
    return left;
  }

  private undivided(sum: Sum): Sum {
    return sum.divisor === 1 ? sum : this.fail('Divide last, as in (2d6+1)/2.');
  }

  private atom(): Sum {
    if (this.take(/\(/y)) {
      const inner = this.sum();
      return this.take(/\)/y) ? inner : this.fail('A closing bracket is missing.');
    }
    const dice = this.take(DICE);
    if (dice) return { terms: this.terms(dice), plus: 0, divisor: 1 };
    const number = this.take(NUMBER) ?? this.fail('Expected dice or a number, as in 2d6+1.');
    return { terms: [], plus: Number(number[0].replaceAll(',', '')), divisor: 1 };
  }

  private terms(match: RegExpExecArray): Term[] {
    const [, many = '', faces, explodes] = match;
    const sidesAt = match.index + many.length + 1;
    if (!faces) this.fail('Say how many sides the die has, as in d6.', sidesAt);
    const count = many === '' ? 1 : Number(many);
    const sides = faces === '%' ? 100 : Number(faces);
    if (count < 1) this.fail('Roll at least one die.', match.index);
    if ((this.dice += count) > LIMITS.dice) this.fail('That is more than 1,000 dice.', match.index);
    if (sides < 1 || sides > LIMITS.sides) this.fail('A die has 1 to 1,000,000 sides.', sidesAt);
    const keep = this.keep(count);
    if (explodes) {
      if (sides < 2) this.fail('An exploding die has at least 2 sides.', sidesAt);
      if (keep) this.fail('Dice can explode or be dropped, not both.', sidesAt + faces.length);
      return [{ count, sides, times: 1, explodes: true }];
    }
    // d66 and d666 are six-sided dice read as digits; 1d66 is one die of 66 sides.
    if (many === '' && !keep && /^6{2,3}$/.test(faces)) {
      return [...faces].map((_, place) => ({ count: 1, sides: 6, times: 10 ** (faces.length - place - 1) }));
    }
    return [{ count, sides, times: 1, ...(keep && { keep }) }];
  }

  /** Parses a keep or drop suffix. A drop is stored as keeping the other dice. */
  private keep(count: number): Term['keep'] {
    const keeps = this.take(KEEP);
    const match = keeps ?? this.take(DROP);
    if (!match) return undefined;
    const [named, isLowest] = [Number(match[2] || 1), /^l/i.test(match[1] ?? '')];
    if (keeps && (named < 1 || named > count)) this.fail(`Keep from 1 to ${count} of the dice.`, match.index);
    if (keeps) return isLowest ? -named : named;
    if (named < 1 || named >= count) this.fail('Drop at least one die, and keep at least one.', match.index);
    return isLowest ? count - named : named - count;
  }
}

/** Normalises notation to one spelling. `4d6-L` becomes `4d6dl1`, since `4d6-l` looks like `4d6-1`. */
const spelt = (text: string): string =>
  text
    .toLowerCase()
    .replace(new RegExp(DROP.source, 'g'), (_, end: string, many: string) => `d${end.charAt(0)}${many || 1}`)
    .replace(/[\s,]/g, '')
    .replaceAll('w', 'd');

function parse(text: string): Notation {
  const parser: Parser = new Parser(text);
  if (text.length > LONGEST) parser.fail(`Dice notation is at most ${LONGEST} characters.`, LONGEST);
  const sum = parser.sum();
  if (!parser.take(/$/y)) parser.fail(`“${text.charAt(parser.at)}” does not belong here.`);
  if (sum.terms.length === 0) parser.fail('There is no die here. Try 3d6.', 0);
  const bounds = sum.terms.map(termBounds);
  const reach = bounds.flat().reduce((all, bound) => all + Math.abs(bound), Math.abs(sum.plus) + sum.divisor);
  if (!(reach <= LARGEST)) parser.fail('The total would be too large.', 0);
  const end = (side: 0 | 1): number =>
    Math.ceil(bounds.reduce((all, pair) => all + pair[side], sum.plus) / sum.divisor) + 0;
  return { ...sum, text: spelt(text), count: parser.dice, min: end(0), max: end(1) };
}

const parsed = new Map<string, Notation>();

/** Reads `3d6`, `2d6+1`, `1d6x1000`, `d%`, `4d6-L`, `1d6!`, `d66` and the like, or throws a NotationError. */
export function parseDice(text: string): Notation {
  let notation = parsed.get(text);
  if (!notation) {
    if (parsed.size > 5000) parsed.clear();
    parsed.set(text, (notation = parse(text)));
  }
  return notation;
}

export function isDice(text: string): boolean {
  if (!/[dw][\d%]/i.test(text)) return false;
  try {
    return Boolean(parseDice(text));
  } catch {
    return false;
  }
}
