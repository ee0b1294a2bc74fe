import { keyOf, KEYS, MOST_ACROSS, type Hex } from './hex';
import type { LineKind, Region, RegionHex } from './region';

/** A region, indexed by hex. */
export interface Survey {
  /** Returns undefined for a hole in the map or a hex outside it. */
  groundAt(hex: Hex): RegionHex | undefined;
  has(kind: LineKind, hex: Hex): boolean;
  /** Tests whether a river or road runs directly from `a` to `b`, rather than just through both. */
  joins(kind: LineKind, a: Hex, b: Hex): boolean;
}

export type Country = Pick<Region, 'hexes' | LineKind>;

/** Returns a number that identifies the step between two hexes, in either direction. */
export const stepKey = (a: Hex, b: Hex): number =>
  Math.min(keyOf(a), keyOf(b)) * KEYS + Math.max(keyOf(a), keyOf(b));

function marksOf(lines: Hex[][]): { hexes: Uint8Array; steps: Set<number> } {
  const [hexes, steps] = [new Uint8Array(KEYS), new Set<number>()];
  for (const line of lines)
    line.forEach((hex, index) => {
      hexes[keyOf(hex)] = 1;
      if (index > 0) steps.add(stepKey(hex, line[index - 1] as Hex));
    });
  return { hexes, steps };
}

const surveys = new WeakMap<Country, Survey>();

export function surveyOf(region: Country): Survey {
  let survey = surveys.get(region);
  if (survey) return survey;
  const grounds = new Array<RegionHex | undefined>(KEYS);
  for (const hex of region.hexes) grounds[keyOf([hex.x, hex.y])] = hex;
  const [rivers, roads] = [marksOf(region.rivers), marksOf(region.roads)];
  const has = (kind: LineKind, hex: Hex): boolean =>
    (kind === 'rivers' ? rivers : roads).hexes[keyOf(hex)] === 1;
  survey = {
    groundAt: (hex) => (hex[1] >= 0 && hex[1] <= MOST_ACROSS ? grounds[keyOf(hex)] : undefined),
    has,
    joins: (kind, a, b) => has(kind, b) && (kind === 'rivers' ? rivers : roads).steps.has(stepKey(a, b)),
  };
  surveys.set(region, survey);
  return survey;
}
