import { searchable } from './search-words';

function overlap(one: string[], other: string[]): number {
  const [a, b] = [new Set(one), new Set(other)];
  return (2 * [...a].filter((part) => b.has(part)).length) / (a.size + b.size || 1);
}

const triplesOf = (text: string): string[] => [...text].map((_, index) => text.slice(index, index + 3));

/** Measures from 0 to 1 how much two wordings share, by their words or, to allow for spelling, by their letters. */
export function likeness(one: string, other: string): number {
  const [a, b] = [searchable(one).trim(), searchable(other).trim()];
  return Math.max(overlap(a.split(' '), b.split(' ')), overlap(triplesOf(a), triplesOf(b)));
}
