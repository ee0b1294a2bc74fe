import { goesOn, keptCount, topOf, type Notation, type Term } from './notation';

/** The chance, from 0 to 1, of each total that can come up. */
export type Odds = Map<number, number>;

const add = (odds: Odds, total: number, chance: number): Odds =>
  odds.set(total, (odds.get(total) ?? 0) + chance);

function combine(left: Odds, right: Odds, times = 1): Odds {
  const both: Odds = new Map();
  for (const [a, p] of left) for (const [b, q] of right) add(both, a + b * times, p * q);
  return both;
}

/**
 * Computes the odds for a term that keeps only some dice. It takes each face in turn, kept end first, and
 * counts the ways in which any number of the remaining dice can show it.
 */
function keptOdds(term: Term): Odds {
  const { count, sides, keep = count } = term;
  let byDealt: Odds[] = [new Map([[0, 1]])];
  for (let step = 0; step < sides; step++) {
    const face = keep > 0 ? sides - step : step + 1;
    const next = Array.from({ length: count + 1 }, (): Odds => new Map());
    byDealt.forEach((odds, dealt) => {
      let ways = 1;
      next.slice(dealt).forEach((into, showing) => {
        const kept = Math.max(0, Math.min(showing, keptCount(term) - dealt));
        for (const [sum, chance] of odds) add(into, sum + kept * face, chance * ways);
        ways *= (count - dealt - showing) / (showing + 1) / sides;
      });
    });
    byDealt = next;
  }
  return byDealt[count] ?? new Map();
}

function dieOdds(term: Term): Odds {
  const odds: Odds = new Map();
  for (let value = 1; value <= topOf(term); value++) {
    if (!goesOn(term, value)) odds.set(value, 1 / term.sides ** Math.ceil(value / term.sides));
  }
  return odds;
}

function termOdds(term: Term): Odds {
  if (term.keep) return keptOdds(term);
  const die = dieOdds(term);
  let odds = die;
  for (let thrown = 1; thrown < term.count; thrown++) odds = combine(odds, die);
  return odds;
}

/** Tests whether the exact odds are quick to compute, which is required of a table's die. */
export function suitsTable({ terms, min, max, divisor }: Notation): boolean {
  const dice = terms.reduce((sum, term) => sum + term.count, 0);
  const span = (max - min) * divisor;
  if (dice === 1) return span < 100_000;
  return dice <= 20 && span < 2000 && terms.every((term) => !term.keep || term.count * term.sides <= 200);
}

/** Returns the exact chance of every total, in rising order of total. */
export function oddsOf(notation: Notation): Odds {
  let sums: Odds = new Map([[notation.plus, 1]]);
  for (const term of notation.terms) sums = combine(sums, termOdds(term), term.times);
  const odds: Odds = new Map();
  for (const [sum, chance] of [...sums].sort(([a], [b]) => a - b))
    add(odds, Math.ceil(sum / notation.divisor), chance);
  return odds;
}
