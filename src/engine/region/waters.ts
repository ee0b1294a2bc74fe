import FlatQueue from 'flatqueue';
import { cheapestWays } from './cheapest';
import { centreOf, hexesApart, keyOf, KEYS, type Hex } from './hex';
import { bestFirst, type Land } from './land';

/** Floods `count` hexes, spreading from the lowest edge hex of a tilted land so that there is one sea. */
export function floodSea(land: Land, count: number): void {
  const { columns, rows } = land.size;
  const far = centreOf([columns + 1, rows + 1]);
  const bearing = land.fraction() * 2 * Math.PI;
  const [bays, coves] = [land.swell(Math.max(9, (columns + rows) / 3.5)), land.swell(6)];
  const heightOf = (hex: Hex): number => {
    const { x, y } = centreOf(hex);
    const tilt = (x / far.x) * Math.cos(bearing) + (y / far.y) * Math.sin(bearing);
    return tilt + 0.17 * bays(hex) + (2 / (columns + rows + 10)) * coves(hex);
  };
  const shore = new FlatQueue<Hex>();
  const edge = land.hexes.filter((hex) => land.margin(hex) === 0);
  shore.push(bestFirst(edge, heightOf).at(-1) as Hex, 0);
  for (let hex, left = count; left > 0 && (hex = shore.pop());) {
    if (!land.isLand(hex)) continue;
    land.flood(hex);
    left--;
    for (const next of land.around(hex)) if (land.isLand(next)) shore.push(next, heightOf(next));
  }
}

/** A river is at least `SHORTEST` hexes long, and its spring at least `APART` hexes from other rivers. */
const SHORTEST = 4;
const APART = 3;
/** The extra cost for a river on the map's edge and one hex in from it, which keeps rivers inland. */
const NEAR_EDGE = [9, 2];

/** Returns a function that gives the easiest path from a spring to the sea, favouring valleys. */
function drainage(land: Land): (spring: Hex) => Hex[] {
  const valleys = land.swell(8);
  const hardness = new Float64Array(KEYS);
  for (const hex of land.hexes)
    hardness[keyOf(hex)] =
      0.05 + 5 * Math.abs(valleys(hex)) + 5 * land.fraction() ** 2 + (NEAR_EDGE[land.margin(hex)] ?? 0);
  return cheapestWays({
    starts: land.hexes.filter((hex) => !land.isLand(hex)),
    cost: (_, to) => (land.isLand(to) ? (hardness[keyOf(to)] as number) : Infinity),
  }).wayBack;
}

/** Cuts a river's path short where it first comes next to the sea or another river, and joins it to that. */
function courseOf(land: Land, way: Hex[]): Hex[] {
  for (const [index, hex] of way.entries()) {
    const around = land.around(hex);
    const ends = [
      ...around.filter((next) => land.hasRiver(next)),
      ...around.filter((next) => !land.isLand(next)),
    ];
    const end =
      ends.find((next) => way.slice(index + 1, index + 3).some((on) => hexesApart(on, next) === 0)) ??
      ends[0];
    if (end) return [...way.slice(0, index + 1), end];
  }
  return [];
}

/** Runs rivers from springs far inland until `count` hexes have one. */
export function runRivers(land: Land, count: number): void {
  const wayDown = drainage(land);
  const inland = land.hexes.filter((hex) => land.isLand(hex));
  const tried = inland.filter(() => land.fraction() * inland.length < 600);
  const springs = bestFirst(
    tried,
    (hex) => wayDown(hex).length * (0.3 + land.fraction()) * (land.margin(hex) ? 1 : 0.7),
  );
  const taken: Hex[] = [];
  for (const spring of springs) {
    if (taken.length >= count) return;
    if (taken.some((hex) => hexesApart(hex, spring) < APART)) continue;
    const river = courseOf(land, wayDown(spring));
    if (river.length < SHORTEST) continue;
    land.region.rivers.push(river);
    for (const hex of river.slice(0, -1)) {
      land.watered.add(keyOf(hex));
      taken.push(hex);
    }
  }
}

/** Marks `count` inland hexes as lakes, most often on rivers. Some lakes spread over a few hexes. */
export function fillLakes(land: Land, count: number): void {
  const isInland = (hex: Hex): boolean => land.isLand(hex) && !land.isCoast(hex);
  let left = count;
  for (const hex of bestFirst(land.hexes, (hex) => land.fraction() ** (land.hasRiver(hex) ? 0.25 : 1))) {
    if (left <= 0) return;
    if (!isInland(hex) || [hex, ...land.around(hex)].some((near) => land.at(near).lake)) continue;
    const spread = land.fraction() * 0.35;
    const lake = [hex, ...land.around(hex).filter((next) => isInland(next) && land.fraction() < spread)];
    for (const part of lake.slice(0, left)) land.at(part).lake = true;
    left -= lake.length;
  }
}
