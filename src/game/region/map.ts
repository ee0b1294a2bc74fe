import {
  surveyOf,
  TERRAINS,
  type Ground,
  type Hex,
  type Place,
  type Region,
  type RegionHex,
} from '../../engine/region';
import { entitiesOfKind, fieldsOf, type CampaignEntity, type View, type World } from '../core';
import { outdoorsOf } from '../party';
import { drawnFields } from './schemas';

// The marsh map is stored as one letter per hex, so that an edit to the largest map writes about 10 kB.

const LETTERS = 'abcdefghijklmnop';
const HOLE = '.';

export function encodeGround(hexes: RegionHex[]): string {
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
  entity: CampaignEntity<'region'>;
  region: Region;
}

const grounds = new WeakMap<CampaignEntity, RegionHex[]>();
const maps = new WeakMap<readonly CampaignEntity[], Map<string, MarshMap | undefined>>();

function read(view: View): MarshMap | undefined {
  const entity = entitiesOfKind(view, 'region').at(-1);
  if (!entity) return undefined;
  const hexes = grounds.get(entity) ?? hexesOf(entity.ground);
  grounds.set(entity, hexes);
  const places = entitiesOfKind(view, 'place').flatMap(
    ({ id, map, hex, kind = 'other', name = '', note, isKnown }): Place[] =>
      map === entity.id && hex
        ? [{ id, hex, kind, name, ...(note && { note }), ...(isKnown !== undefined && { isKnown }) }]
        : [],
  );

  return { entity, region: { hexes, ...fieldsOf(drawnFields, entity), places } };
}

/**
 * Returns the campaign's newest map. It is cached until any campaign entity changes, and its hexes are cached
 * until the map's own record does.
 */
export function marshMapOf(view: View): MarshMap | undefined {
  const { entities, campaign } = view;
  const known = maps.get(entities) ?? new Map<string, MarshMap | undefined>();
  maps.set(entities, known);
  if (!known.has(campaign.id)) known.set(campaign.id, read(view));
  return known.get(campaign.id);
}

export function groundIn(region: Region, hex: Hex): Ground | undefined {
  const { terrain, rough } = surveyOf(region).groundAt(hex) ?? {};
  return terrain && { terrain, ...(rough && { rough }) };
}

/** Returns the party's hex, or undefined if that is not on the map. */
export const partyHex = (map: MarshMap | undefined, world: World): Hex | undefined => {
  const { hex } = outdoorsOf(world);
  return map && hex && groundIn(map.region, hex) ? hex : undefined;
};
