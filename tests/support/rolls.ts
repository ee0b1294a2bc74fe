import { expect } from 'vitest';
import { createDice, record } from '../../src/engine';
import { ROLLERS } from '../../src/engine/rollers';
import { library as shipped } from './library';

/**
 * A recorded roll with some totals given. Each of `given` must be thrown, so that a mistyped path cannot
 * pass by luck; `otherwise` holds totals for throws that may never be made.
 */
export function roll(roller, inputs, given = {}, { library = shipped, otherwise = {}, seed = 'test' } = {}) {
  const made = record(library, { roller, inputs, seed, given: { ...otherwise, ...given } });
  const paths = new Set(made.throws.map(({ path }) => path));
  expect(
    Object.keys(given).filter((path) => !paths.has(path)),
    'totals given for throws that were never made',
  ).toEqual([]);
  return made;
}

export const unrecorded = (roller, inputs, { library = shipped, seed = 'test' } = {}) =>
  ROLLERS[roller](library, createDice(seed), inputs);

export const throwAt = ({ throws }, path) => throws.find((made) => made.path === path);

/** The same totals, with every path nested under `prefix`. */
export const under = (prefix, given) =>
  Object.fromEntries(Object.entries(given).map(([path, total]) => [`${prefix}/${path}`, total]));

export const upTo = (last, first = 1) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Game time in minutes. */
export const clock = (hour, { day = 1, minute = 0 } = {}) => ((day - 1) * 24 + hour) * 60 + minute;
