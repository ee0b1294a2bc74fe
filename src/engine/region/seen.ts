import { hexOf, keyOf, neighboursOf, type Hex } from './hex';
import type { LineKind, Region, RegionHex } from './region';
import { stepKey, surveyOf, type Survey } from './survey';

/** Retraces rivers or roads from the seen hexes, so that their order does not reveal unseen connections. */
function seenLines(survey: Survey, kind: LineKind, seen: Hex[]): Hex[][] {
  const hexes = seen.filter((hex) => survey.has(kind, hex));
  const keys = new Set(hexes.map(keyOf));
  const traced = new Set<number>();
  const onward = (from: Hex): Hex[] =>
    neighboursOf(from).filter(
      (to) => keys.has(keyOf(to)) && survey.joins(kind, from, to) && !traced.has(stepKey(from, to)),
    );
  const lines = hexes.filter((hex) => onward(hex).length === 0).map((hex) => [hex]);
  const ends = hexes.filter((hex) => onward(hex).length === 1);
  for (const start of [...ends, ...hexes])
    while (onward(start).length > 0) {
      const line = [start];
      for (let at = start, next; (next = onward(at)[0]); at = next) {
        traced.add(stepKey(at, next));
        line.push(next);
      }
      lines.push(line);
    }
  return lines;
}

/**
 * Returns what the players know: the hexes seen, the rivers and roads within them, and the known places
 * without the referee's notes. A place that they have only heard of is included without its hex's terrain.
 */
export function seenRegion(
  region: Region,
  seenHexes: Iterable<Hex>,
  knownPlaceIds: Iterable<string>,
): Region {
  const survey = surveyOf(region);
  const keys = new Set([...seenHexes].filter((hex) => survey.groundAt(hex)).map(keyOf));
  const seen = [...keys].sort((a, b) => a - b).map(hexOf);
  const known = new Set(knownPlaceIds);
  const { city, cityName } = region;
  return {
    hexes: seen.map((hex) => survey.groundAt(hex) as RegionHex),
    ...(city && keys.has(keyOf(city)) && { city, ...(cityName && { cityName }) }),
    rivers: seenLines(survey, 'rivers', seen),
    roads: seenLines(survey, 'roads', seen),
    places: region.places
      .filter(({ id }) => known.has(id))
      .map(({ id, hex, kind, name }) => ({ id, hex, kind, name })),
  };
}
