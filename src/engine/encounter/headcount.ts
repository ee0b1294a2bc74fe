import type { Dice } from '../dice/dice';
import { parseDice } from '../dice/notation';
import type { Row } from '../tables/table';
import type { Token } from '../tables/template';

/** The number met, where a row begins with it: "{2d6} wolves", "3 ogres", "2-8 bandits". */
export interface Headcount {
  /** As a number appearing. */
  number: string;
  /** As it stands before the name. */
  words: string;
  /** What the row's dice came to, and their path. */
  rolled?: { count: number; path: string };
}

/** "7 headed hydra" and "10 ft snake" are one creature each. */
const MEASURE = /^ +(?:head(?:ed|s)?|legged|eyed|hd|hit dice|level|lvl|foot|feet|ft)\b/i;

/** The dice or the number that a row begins with, if they count its creatures. */
export function leadingNumber({ tokens: [first, second], creature, link, text }: Row): string | undefined {
  // "{2d6} {my-beasts}" counts the beasts, but "{2d6} miles off: {my-beasts}" does not.
  if (link && !/^\S+ \{/.test(text)) return undefined;
  if (first?.kind === 'dice') {
    return second?.kind === 'text' && second.value.startsWith(' ') && !MEASURE.test(second.value)
      ? first.value
      : undefined;
  }
  if (first?.kind !== 'text' || creature?.number) return undefined;
  const [whole, low = '', high = low] = /^([1-9]\d{0,4})(?:[-–]([1-9]\d{0,4}))?(?= )/.exec(first.value) ?? [];
  const counts = whole && Number(low) <= Number(high) && !MEASURE.test(first.value.slice(whole.length));
  return counts ? whole.replace('–', '-') : undefined;
}

/** Rolls the number that a row begins with. `at` is at the row. */
export function rollHeadcount(at: Dice, row: Row): Headcount | undefined {
  const number = leadingNumber(row);
  const [first] = row.tokens;
  if (number === undefined) return undefined;
  if (first?.kind !== 'dice') return { number, words: `${number} ` };
  const { min, max } = parseDice(number);
  // Dice that can make 0 still bring one creature: the encounter has already happened.
  const count = Math.max(1, at.roll(first.name, row.label, number));
  return {
    number: min >= 1 ? number : `1-${Math.max(1, max)}`,
    words: `${count} `,
    rolled: { count, path: at.at(first.name).path },
  };
}

/** A row's tokens after the number that it begins with. */
export function afterNumber({ tokens }: Row): Token[] {
  const [first, ...rest] = tokens[0]?.kind === 'dice' ? tokens.slice(1) : tokens;
  return first ? [{ ...first, value: first.value.replace(/^\S* +/, '') }, ...rest] : [];
}
