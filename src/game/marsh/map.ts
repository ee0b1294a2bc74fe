import {
  surveyOf,
  TERRAINS,
  type Ground,
  type Hex,
  type Place,
  type Region,
  type RegionHex,
} from '../../engine/region';
import type { RecordReader } from '../books';
import { entitiesOfKind } from '../campaign';
import type { CampaignEntity } from '../records/schemas';

// The marsh map as it is stored. A letter a hex makes a stroke on the largest map 10 kB to write, and to undo.

const LETTERS = 'abcdefghijklmnop';
const HOLE = '.';

export function spelled(hexes: RegionHex[]): string {
  const columns: string[][] = [];
  for (const { x, y, terrain, rough, lake } of hexes)
    (columns[x - 1] ??= [])[y - 1] = LETTERS.charAt(
      TERRAINS.indexOf(terrain) * 4 + (rough ? 1 : 0) + (lake ? 2 : 0),
    );
  return Array.from(columns, (column = []) => Array.from(column, (letter = HOLE) => letter).join('')).join(
    ' ',
  );
}

const hexesOf = (ground: string): RegionHex[] =>
  ground.split(' ').flatMap((column, x) =>
    [...column].flatMap((letter, y) => {
      const code = LETTERS.indexOf(letter);
      const terrain = TERRAINS[code >> 2];
      if (!terrain) return [];
      return {
        x: x + 1,
        y: y + 1,
        terrain,
        ...(code & 1 ? { rough: true } : {}),
        ...(code & 2 ? { lake: true } : {}),
      };
    }),
  );

export interface MarshMap {
  thing: CampaignEntity<'region'>;
  region: Region;
}

const grounds = new WeakMap<CampaignEntity, RegionHex[]>();
const maps = new WeakMap<readonly CampaignEntity[], Map<string, MarshMap | undefined>>();

function read(things: readonly CampaignEntity[], campaign: string): MarshMap | undefined {
  const thing = entitiesOfKind(things, campaign, 'region').at(-1);
  if (!thing) return undefined;
  const hexes = grounds.get(thing) ?? hexesOf(thing.ground);
  grounds.set(thing, hexes);
  const places = entitiesOfKind(things, campaign, 'place').flatMap(
    ({ id, map, hex, kind = 'other', name = '', note }): Place[] =>
      map === thing.id && hex ? [{ id, hex, kind, name, ...(note && { note }) }] : [],
  );
  const { city, cityName, rivers, roads } = thing;
  return { thing, region: { hexes, city, cityName, rivers, roads, places } };
}

/** The campaign's newest map. It is the same object until a thing changes, and its hexes until the map does. */
export function marshMapOf({
  records,
  campaign,
}: {
  records: RecordReader;
  campaign: { id: string };
}): MarshMap | undefined {
  const things = records.list('things');
  const known = maps.get(things) ?? new Map<string, MarshMap | undefined>();
  maps.set(things, known);
  if (!known.has(campaign.id)) known.set(campaign.id, read(things, campaign.id));
  return known.get(campaign.id);
}

export function groundIn(region: Region, hex: Hex): Ground | undefined {
  const { terrain, rough } = surveyOf(region).groundAt(hex) ?? {};
  return terrain && { terrain, ...(rough && { rough }) };
}

/** The party's hex, if that is on the map. */
export const partyHex = (map: MarshMap | undefined, { hex }: { hex?: Hex }): Hex | undefined =>
  map && hex && groundIn(map.region, hex) ? hex : undefined;
