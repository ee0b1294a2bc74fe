import { centreOf, hexAt, isSameHex, keyOf, stepGround, surveyOf, type Hex } from '../../engine/region';
import { memo, type View } from '../core';
import { pinsOf, type MarshMap } from '../region';

// A lost party follows its planned directions, but from a different hex than it thinks (S82).

/** Returns `hex` moved by the offset between `from` and `to`. */
export function shifted(hex: Hex, from: Hex, to: Hex): Hex {
  if (isSameHex(from, to)) return hex;
  const [at, start, end] = [centreOf(hex), centreOf(from), centreOf(to)];
  return hexAt({ x: at.x + end.x - start.x, y: at.y + end.y - start.y });
}

/**
 * Says how a party finds its bearings in `hex`, such as "come to a road", if it takes that hex for `meant` and
 * means to go on to `next`. It returns undefined if there is no mistake, or if nothing shows it.
 */
export type BearingsAt = (hex: Hex, meant: Hex, next?: Hex) => string | undefined;

/** A party learns where it is from the city, a known place or a road, from missing a place, or from a dead end. */
export function bearingsOn(view: View, map: MarshMap, byBoat = false): BearingsAt {
  const { region } = map;
  // Only a lost party needs the landmarks, so they are found when they are first asked for.
  const landmarks = memo(() => {
    // A treasure map's mark is only on paper, so there is nothing to recognise.
    const known = pinsOf(view, map).filter(({ isKnown, kind }) => isKnown && kind !== 'treasure');
    const names = new Map(known.map(({ hex, name }) => [keyOf(hex), name || 'a place that they know']));
    return region.city ? names.set(keyOf(region.city), region.cityName || 'the city') : names;
  });
  return (hex, meant, next) => {
    if (isSameHex(hex, meant)) return undefined;
    const names = landmarks();
    const found = names.get(keyOf(hex)) ?? (surveyOf(region).has('roads', hex) && 'a road');
    const missed = names.get(keyOf(meant));
    if (found) return `come to ${found}`;
    if (missed) return `find no sign of ${missed}`;
    return next && !stepGround(region, hex, shifted(next, meant, hex), byBoat)
      ? 'can go no further'
      : undefined;
  };
}
