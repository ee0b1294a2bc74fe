import { cheapestWays } from './cheapest';
import { hexesApart, keyOf, type Hex } from './hex';
import { bestFirst, type Land } from './land';

/** Returns the largest connected area of land. */
export function mainlandOf(land: Land): Hex[] {
  const walked = new Set<number>();
  let mainland: Hex[] = [];
  for (const hex of land.hexes) {
    if (!land.isLand(hex) || walked.has(keyOf(hex))) continue;
    const { reached } = cheapestWays({ starts: [hex], cost: (_, to) => (land.isLand(to) ? 1 : Infinity) });
    if (reached.length * 2 > land.hexes.length) return reached;
    for (const part of reached) walked.add(keyOf(part));
    if (reached.length > mainland.length) mainland = reached;
  }
  return mainland;
}

/** Picks the city's hex, preferring a coast far from the map's edge and at a river's mouth. */
export function siteCity(land: Land, mainland: Hex[]): Hex {
  const coast = mainland.filter((hex) => land.isCoast(hex));
  const breadth = Math.min(land.size.columns, land.size.rows);
  const appeal = (hex: Hex): number =>
    Math.min(3, (12 * land.margin(hex)) / breadth) + (land.hasRiver(hex) ? 1.5 : 0) + land.fraction();
  return bestFirst(coast.length > 0 ? coast : mainland, appeal)[0] as Hex;
}

/** Picks hexes for villages, well apart and preferably by water. Those nearest the city come first. */
export function siteVillages(land: Land, mainland: Hex[], city: Hex, count: number): Hex[] {
  const apart = Math.max(2, Math.floor(0.75 * Math.sqrt(mainland.length / (count + 1))));
  const appeal = (hex: Hex): number =>
    land.fraction() + (land.hasRiver(hex) || land.isCoast(hex) ? 0.12 : 0) - (land.margin(hex) ? 0 : 1);
  const sites = [city];
  for (const hex of bestFirst(mainland, appeal)) {
    if (sites.length > count) break;
    if (!land.at(hex).lake && sites.every((site) => hexesApart(site, hex) >= apart)) sites.push(hex);
  }
  return bestFirst(sites.slice(1), (hex) => -hexesApart(city, hex));
}

/** Fields spread from each village, and further from the city, until `count` hexes are farmed. */
export function clearFields(land: Land, city: Hex, villages: Hex[], count: number): void {
  const cityReach = 2 + villages.length / 30;
  const { reached } = cheapestWays({
    starts: [city, ...villages],
    cost: (from, to) =>
      land.isLand(to)
        ? (0.4 + land.fraction()) / (hexesApart(from, city) < cityReach ? cityReach : 1)
        : Infinity,
  });
  const farmed = [city, ...reached.filter((hex) => hexesApart(hex, city) > 0 && !land.at(hex).lake)];
  for (const hex of farmed.slice(0, count)) {
    land.at(hex).terrain = 'agricultural';
    delete land.at(hex).rough;
  }
}

/** The cost of building a road through each kind of terrain or obstacle. */
const TOIL = { agricultural: 1, forest: 1.6, marshland: 2, rough: 1, river: 4, lake: 12, edge: 1 };

/** Each village is joined to the nearest road, so that all roads lead to the city. */
export function layRoads(land: Land, city: Hex, villages: Hex[]): void {
  const paved = new Set([keyOf(city)]);
  const firmness = land.swell(4);
  const cost = (_: Hex, to: Hex): number => {
    if (land.margin(to) < 0) return Infinity;
    const { terrain, rough, lake } = land.at(to);
    if (terrain === 'ocean') return Infinity;
    const water = (land.hasRiver(to) ? TOIL.river : 0) + (lake ? TOIL.lake : 0);
    return (
      TOIL[terrain] +
      water +
      (rough ? TOIL.rough : 0) +
      (land.margin(to) ? 0 : TOIL.edge) +
      0.9 * firmness(to)
    );
  };
  for (const village of villages) {
    const { goal, wayBack } = cheapestWays({
      starts: [village],
      cost,
      isGoal: (hex) => paved.has(keyOf(hex)),
    });
    const road = goal ? wayBack(goal) : [];
    if (road.length > 1) land.region.roads.push(road);
    for (const hex of road) paved.add(keyOf(hex));
  }
}
