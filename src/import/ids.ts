import { trimEnd } from './draft';

const LONGEST = 40;

/** Remembers the last number given to each stem, so many rows with one text are numbered in linear time. */
const numbered = new WeakMap<Set<string>, Map<string, number>>();

function hash(text: string): string {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) >>> 0;
  return sum.toString(36);
}

/** Makes an id from text. If that loses words, a hash stands for them, so ids do not depend on position. */
export function slug(text: string): string {
  const letters = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  const whole = letters.replace(/[^a-z0-9]+/g, '-').replace(/^-/, '');
  const short = trimEnd(whole.slice(0, LONGEST), '-');
  const complete = whole.length <= LONGEST && !/(?![a-z])\p{L}/u.test(letters);
  return complete ? short : [short, hash(letters)].filter(Boolean).join('-');
}

function claim(stem: string, taken: Set<string>): string {
  const last = numbered.get(taken) ?? new Map<string, number>();
  numbered.set(taken, last);
  let [id, number] = [stem, last.get(stem) ?? 1];
  while (taken.has(id)) id = `${stem}-${++number}`;
  last.set(stem, number);
  taken.add(id);
  return id;
}

/** Returns a table id that is not in `taken`, and adds it there. */
export const newId = (name: string, taken: Set<string>): string =>
  claim(`my-${slug(name) || 'table'}`, taken);

/** Returns a row id that is not in `taken`, and adds it there. `Dragon: {my-dragons}` gives `dragon`. */
export const newRowId = (text: string, taken: Set<string>): string =>
  claim(slug(text.replace(/: \{[a-z][a-z0-9-]*\}$/, '')) || 'row', taken);
