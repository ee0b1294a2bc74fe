import { goesOn, keptCount, termBounds, topOf, type Notation, type Term } from './notation';

function keptSum(term: Term, faces: number[]): number {
  const { keep } = term;
  const kept = keep ? faces.toSorted((a, b) => (b - a) * Math.sign(keep)).slice(0, keptCount(term)) : faces;
  return kept.reduce((sum, face) => sum + face, 0);
}

/** Counts the faces, from `start` on, that belong to the term. Exploding dice can add to its usual count. */
function thrownFor(term: Term, faces: number[], start: number): number {
  if (!term.explodes) return term.count;
  let next = start;
  for (let die = 0; die < term.count; die++) {
    for (let value = 0; next < faces.length && goesOn(term, value);) value += faces[next++] ?? 0;
  }
  return next - start;
}

export function totalOf(notation: Notation, faces: number[]): number {
  let sum = notation.plus;
  let next = 0;
  for (const term of notation.terms) {
    const thrown = thrownFor(term, faces, next);
    const own = thrown === faces.length ? faces : faces.slice(next, (next += thrown));
    sum += keptSum(term, own) * term.times;
  }
  return Math.ceil(sum / notation.divisor) + 0;
}

/** Returns faces for a term whose kept dice total `sum`, or undefined. An exploding term must be one die. */
function spread(term: Term, sum: number): number[] | undefined {
  if (term.explodes) {
    if (goesOn(term, sum)) return undefined;
    const again = Math.ceil(sum / term.sides) - 1;
    return [...new Array<number>(again).fill(term.sides), sum - again * term.sides];
  }
  const kept = keptCount(term);
  const dropped = (term.keep ?? 0) < 0 ? term.sides : 1;
  return Array.from({ length: term.count }, (_, die) =>
    die < kept ? Math.floor((sum + die) / kept) : dropped,
  );
}

/** Searches for faces of `terms` that total between `low` and `high`, and gives up when `budget` runs out. */
function search(terms: Term[], low: number, high: number, budget: { steps: number }): number[] | undefined {
  const [term, ...rest] = terms;
  if (!term) return low <= 0 && high >= 0 ? [] : undefined;
  const bounds = rest.map(termBounds);
  const ends = [
    (low - bounds.reduce((sum, [, most]) => sum + most, 0)) / term.times,
    (high - bounds.reduce((sum, [least]) => sum + least, 0)) / term.times,
  ];
  const last = Math.min(keptCount(term) * topOf(term), Math.max(...ends));
  for (
    let sum = Math.max(keptCount(term), Math.ceil(Math.min(...ends)));
    sum <= last && budget.steps-- > 0;
    sum++
  ) {
    const own = spread(term, sum);
    const others = own && search(rest, low - sum * term.times, high - sum * term.times, budget);
    if (others) return [...own, ...others];
  }
  return undefined;
}

/** Returns one set of faces that makes `total`, or throws an error that names the possible range. */
export function facesFor(notation: Notation, total: number): number[] {
  const { terms, plus, divisor, min, max, text } = notation;
  const parts = terms.flatMap((term) =>
    term.explodes ? new Array<Term>(term.count).fill({ ...term, count: 1 }) : term,
  );
  const faces =
    Number.isInteger(total) &&
    search(parts, (total - 1) * divisor + 1 - plus, total * divisor - plus, { steps: 1e5 });
  if (faces) return faces;
  const range = `${min.toLocaleString('en')} to ${max.toLocaleString('en')}`;
  const step = terms.length === 1 ? Math.abs(terms[0]?.times ?? 1) : 1;
  const steps = step > 1 ? ` in steps of ${step.toLocaleString('en')}` : '';
  const exploding = terms.find(({ explodes }) => explodes);
  const again = exploding ? `, and each ${exploding.sides} is thrown again and added` : '';
  throw new RangeError(`${text} cannot make ${total}: its range is ${range}${steps}${again}.`);
}
