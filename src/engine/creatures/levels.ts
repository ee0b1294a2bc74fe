import { wholeNumber } from '../common';

export const DEEPEST_LEVEL = 99;

/** Returns the last band that starts at or before `level`. The bands must be in rising order. */
export function bandOf<Band extends { from: number }>(bands: Band[], level: number): Band {
  wholeNumber('The dungeon level', level, 1, DEEPEST_LEVEL);
  const band = bands.findLast(({ from }) => from <= level);
  if (!band) throw new RangeError(`The rules have nothing for dungeon level ${level}.`);
  return band;
}
