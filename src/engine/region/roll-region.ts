import { LIMITS } from '../common';
import { createDice, type Dice } from '../dice';
import { rollText, type Library } from '../library';
import type { Rules } from '../packs';
import type { Size } from './edit';
import { labelOf, type Hex } from './hex';
import { bestFirst, Land } from './land';
import { REGION_LIMITS, type Place, type Region } from './region';
import { clearFields, layRoads, mainlandOf, siteCity, siteVillages } from './settle';
import { fillLakes, floodSea, runRivers } from './waters';

export interface RegionInputs extends Size {
  /** `wet` and `wooded` each run from 0 to 1, and default to 0.5. */
  wet?: number;
  wooded?: number;
}

/** These estimated figures are used when the packs have no `country` rules. */
const PLAIN_COUNTRY: Rules['country'] = {
  city: '',
  sea: [10, 20],
  rivers: [5, 20],
  lakes: [0, 5],
  forest: [0, 40],
  farmland: 10,
  rough: 5,
  hexesPerVillage: 60,
  mostVillages: 50,
};

const NAMES = 'village-name';
const TRIES_FOR_A_NAME = 20;

function checkSetting(name: string, value: number): void {
  if (!(value >= 0 && value <= 1))
    throw new RangeError(`How ${name} the map is must be a number from 0 to 1, not ${String(value)}.`);
}

/** Names the villages. If no unused name can be rolled, the hex's label is added to make the name unique. */
function nameVillages(library: Library, dice: Dice, sites: Hex[]): Place[] {
  const used = new Set<string>();
  const roll = (): string =>
    rollText(library, dice, 'name', NAMES).slice(0, REGION_LIMITS.name - ' 0101'.length);
  return sites.map((hex) => {
    let name = library.tables.has(NAMES) ? roll() : '';
    for (let tries = 1; used.has(name) && tries < TRIES_FOR_A_NAME; tries++) name = roll();
    if (!name || used.has(name)) name = `${name || 'Village'} ${labelOf(hex)}`;
    used.add(name);
    return { id: `village-${labelOf(hex)}`, hex: [...hex], kind: 'village', name };
  });
}

/** Rolls a map of the country round the city (S84). Its only throw is the seed for everything else. */
export function rollRegion(library: Library, dice: Dice, inputs: RegionInputs): Region {
  const { columns, rows, wet = 0.5, wooded = 0.5 } = inputs;
  checkSetting('wet', wet);
  checkSetting('wooded', wooded);
  const figures = library.sections.country ?? PLAIN_COUNTRY;
  const seed = String(dice.roll('map', 'The map', `1d${LIMITS.sides}`));
  const land = new Land(seed, { columns, rows });
  const between = ([least, most]: [number, number], setting: number): number =>
    least + (most - least) * setting;

  // Round the sea up so that even a tiny map has a coast, but always leave one hex of land.
  const all = land.hexes.length;
  floodSea(land, Math.min(all - 1, Math.ceil((all * between(figures.sea, wet)) / 100)));
  const dry = land.hexes.filter((hex) => land.isLand(hex));
  const share = (percent: number): number => Math.floor((dry.length * percent) / 100);
  runRivers(land, share(between(figures.rivers, wet)));
  fillLakes(land, share(between(figures.lakes, wet)));

  const [woods, heights] = [land.swell(7 + Math.sqrt(all) / 9), land.swell(9 + Math.sqrt(all) / 9)];
  for (const hex of bestFirst(dry, woods).slice(0, share(between(figures.forest, wooded))))
    land.at(hex).terrain = 'forest';
  const upland = dry.filter((hex) => !land.hasRiver(hex) && !land.at(hex).lake && !land.isCoast(hex));
  for (const hex of bestFirst(upland, heights).slice(0, share(figures.rough))) land.at(hex).rough = true;

  const mainland = mainlandOf(land);
  const city = siteCity(land, mainland);
  const wanted = Math.min(
    REGION_LIMITS.places,
    figures.mostVillages,
    Math.ceil(mainland.length / figures.hexesPerVillage),
  );
  const villages = siteVillages(land, mainland, city, wanted);
  clearFields(land, city, villages, share(figures.farmland));
  layRoads(land, city, villages);

  return {
    ...land.region,
    city: [...city],
    ...(figures.city && { cityName: figures.city.slice(0, REGION_LIMITS.name) }),
    places: nameVillages(library, createDice(`${seed} names`), villages),
  };
}
