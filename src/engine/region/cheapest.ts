import FlatQueue from 'flatqueue';
import { hexOf, keyOf, KEYS, neighboursOf, type Hex } from './hex';

export interface Search {
  starts: readonly Hex[];
  /** Returns the cost of a step to a neighbour, which may be off the map. Infinity forbids the step. */
  cost(from: Hex, to: Hex): number;
  /** Stops the search at a matching hex. Without it, the search visits every hex that it can reach. */
  isGoal?(hex: Hex): boolean;
}

export interface Ways {
  goal?: Hex;
  /** The hexes reached, cheapest first. All searches share these arrays, so copy any that you keep. */
  reached: Hex[];
  /** Returns the path from a hex that was reached back to its start. */
  wayBack(hex: Hex): Hex[];
}

/** For even and odd columns, what each neighbour adds to a hex's key. */
const STEPS = [2, 1].map((column) =>
  neighboursOf([column, 1]).map((next) => keyOf(next) - keyOf([column, 1])),
);

/** A cache of hexes shared by all searches, because a large search looks at each hex six times. */
const lent = new Array<Hex | undefined>(KEYS);
const lend = (key: number): Hex => (lent[key] ??= hexOf(key));

/** Runs Dijkstra's search directly on the hexes, since building a graph would take longer than the search. */
export function cheapestWays({ starts, cost, isGoal }: Search): Ways {
  const spent = new Float64Array(KEYS).fill(Infinity);
  const before = new Int16Array(KEYS).fill(-1);
  const done = new Uint8Array(KEYS);
  const queue = new FlatQueue<number>();
  const reached: Hex[] = [];
  const wayBack = (hex: Hex): Hex[] => {
    const way: Hex[] = [];
    for (let key = keyOf(hex); key >= 0; key = before[key] as number) way.push(hexOf(key));
    return way;
  };
  for (const hex of starts) queue.push(keyOf(hex), (spent[keyOf(hex)] = 0));

  for (let key; (key = queue.pop()) !== undefined;) {
    if (done[key]) continue;
    done[key] = 1;
    const hex = lend(key);
    reached.push(hex);
    if (isGoal?.(hex)) return { goal: hex, reached, wayBack };
    const steps = STEPS[hex[0] & 1] as number[];
    for (let side = 0; side < 6; side++) {
      const nextKey = key + (steps[side] as number);
      if (done[nextKey]) continue;
      const total = (spent[key] as number) + cost(hex, lend(nextKey));
      if (total < (spent[nextKey] as number)) {
        queue.push(nextKey, (spent[nextKey] = total));
        before[nextKey] = key;
      }
    }
  }
  return { reached, wayBack };
}
