import type { Dice } from '../dice';
import { parseDice } from '../notation';
import type { Row, Token } from '../packs';

/** The number met, where a row begins with it: "{2d6} wolves", "3 ogres", "2-8 bandits". */
export interface Headcount {
  /** The number in the format of a creature's number appearing. */
  number: string;
  /** The text to put before the creature's name. */
  words: string;
  /** What the row's dice came to, and their path. */
  rolled?: { count: number; path: string };
}

/** Rolls the number that a row begins with. `at` must already be at the row's path. */
export function rollHeadcount(at: Dice, row: Row): Headcount | undefined {
  const {
    leadingNumber: number,
    tokens: [first],
  } = row;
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
