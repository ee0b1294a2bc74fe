import type { TrekInputs } from '../../engine/marsh';
import {
  besideStep,
  centreOf,
  hexAt,
  isSameHex,
  legsAlong,
  stepGround,
  type Hex,
  type Leg,
  type Region,
  type Route,
} from '../../engine/region';

// A lost party follows its planned directions, but from a different hex than it thinks (S82).

/** Returns `hex` moved by the offset between `from` and `to`. */
export function shifted(hex: Hex, from: Hex, to: Hex): Hex {
  const [at, start, end] = [centreOf(hex), centreOf(from), centreOf(to)];
  return hexAt({ x: at.x + end.x - start.x, y: at.y + end.y - start.y });
}

/**
 * Returns the legs that the party really walks from `start`, when it enters `first` believing that to be
 * `meant[0]`. They end early if the sea or the map's edge is in the way.
 */
export function legsWalked(region: Region, start: Hex, first: Hex, meant: Hex[], byBoat: boolean): Leg[] {
  const [intended = first] = meant;
  const path = [start];
  for (const hex of meant.map((planned) => shifted(planned, intended, first))) {
    if (!stepGround(region, path.at(-1) ?? start, hex, byBoat)) break;
    path.push(hex);
  }
  const legs = legsAlong(region, path, byBoat);
  return isSameHex(first, intended)
    ? legs
    : legs.map((leg) => ({ ...leg, meant: shifted(leg.hex, first, intended) }));
}

export const isByBoat = (legs: Leg[]): boolean =>
  legs.some(({ via, terrain }) => via === 'boat' || terrain === 'ocean');

/** Returns the routes that straying left or right at the next hex would give, or undefined if it cannot. */
export function astrayOn(region: Region, { legs, leg, miles }: Route): TrekInputs['astray'] {
  const next = legs.findIndex((one, index) => !one.crossing && index > 0 && index >= leg + Math.sign(miles));
  const [from, step] = [legs[next - 1]?.hex, legs[next]];
  if (!from || !step?.hex) return undefined;
  const { hex, terrain, via } = step;
  const meant = legs.slice(next).flatMap((one) => (one.crossing || !one.hex ? [] : [one.meant ?? one.hex]));
  const [left, right] = (['left', 'right'] as const).map((side) => {
    const rest = legsWalked(region, from, besideStep(from, hex, side), meant, isByBoat(legs));
    return rest.length > 0 ? [...legs.slice(0, next), ...rest] : undefined;
  });
  return (left ?? right) && { step: { terrain, via }, left, right };
}
