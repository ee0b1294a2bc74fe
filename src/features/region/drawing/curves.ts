import { keyOf, KEYS, stepKey, type Hex, type Point } from '../../../engine/region';
import { halfway, middleOf, wobble, xy } from './geometry';

/** The part of a river or road that crosses one hex, as a quadratic curve with `by` as its control point. */
export interface Bend {
  hex: Hex;
  from: Point;
  by: Point;
  to: Point;
  /** How many hexes it is from a loose end of its line. */
  fromEnd: number;
}

export const midpointOf = ({ from, by, to }: Bend): Point => halfway(halfway(from, to), by);

interface Manner {
  /** The point that a line bends round in a hex. */
  pointIn(hex: Hex): Point;
  /** Whether a line that ends in this hex goes on out of sight, or into the sea. */
  runsOn?(hex: Hex): boolean;
}

export const offCentre =
  (reach: number, salt: number) =>
  (hex: Hex): Point => {
    const { x, y } = middleOf(hex);
    return { x: x + reach * wobble(hex, salt), y: y + reach * wobble(hex, salt + 1) };
  };

/** Converts lines to curves, with each shared bend only once. A line that ends on another meets its curve. */
export function bendsOf(lines: readonly (readonly Hex[])[], { pointIn, runsOn }: Manner): Bend[] {
  const bends = new Map<number, Bend>();
  const passing = new Map<number, Bend>();
  const ends: { hex: Hex; next?: Hex }[] = [];
  const visits = new Map<number, number>();
  for (const hex of lines.flat()) visits.set(keyOf(hex), (visits.get(keyOf(hex)) ?? 0) + 1);
  const isLoose = (hex?: Hex): boolean => hex !== undefined && visits.get(keyOf(hex)) === 1 && !runsOn?.(hex);

  for (const line of lines) {
    const [looseStart, looseEnd] = [isLoose(line[0]), isLoose(line.at(-1))];
    line.forEach((hex, index) => {
      const [before, after] = [line[index - 1], line[index + 1]];
      if (!before || !after) return void ends.push({ hex, next: before ?? after });
      const name = stepKey(before, after) * KEYS + keyOf(hex);
      if (bends.has(name)) return;
      const by = pointIn(hex);
      const fromEnd = Math.min(looseStart ? index : Infinity, looseEnd ? line.length - 1 - index : Infinity);
      const bend = { hex, from: halfway(pointIn(before), by), by, to: halfway(by, pointIn(after)), fromEnd };
      bends.set(name, bend);
      if (!passing.has(keyOf(hex))) passing.set(keyOf(hex), bend);
    });
  }
  const stubs = ends.map(({ hex, next }): Bend => {
    const [met, by] = [passing.get(keyOf(hex)), pointIn(hex)];
    const fromEnd = isLoose(hex) ? 0 : Infinity;
    if (!next)
      return { hex, from: { x: by.x - 9, y: by.y + 5 }, by, to: { x: by.x + 9, y: by.y + 1 }, fromEnd };
    const from = halfway(pointIn(next), by);
    return { hex, from, by: halfway(from, by), to: met ? midpointOf(met) : by, fromEnd };
  });
  return [...bends.values(), ...stubs];
}

/** Returns an SVG path. Consecutive bends are joined in one stroke, so that dashes stay evenly spaced. */
export function pathOf(bends: readonly Bend[]): string {
  let pen = '';
  return bends
    .map(({ from, by, to }) => {
      const start = xy(from) === pen ? '' : `M${xy(from)}`;
      return `${start}Q${xy(by)} ${(pen = xy(to))}`;
    })
    .join('');
}

/** One smooth stroke from the middle of the first hex to the middle of the last. */
export function wayThrough(hexes: readonly Hex[]): string {
  const points = hexes.map(middleOf);
  return points
    .map((point, index) => {
      const next = points[index + 1];
      if (index === 0) return `M${xy(point)}L${xy(halfway(point, next ?? point))}`;
      return next ? `Q${xy(point)} ${xy(halfway(point, next))}` : `L${xy(point)}`;
    })
    .join('');
}
