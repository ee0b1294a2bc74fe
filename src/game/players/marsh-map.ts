import { hexOf, neighboursOf, seenRegion, type Hex, type Region } from '../../engine/region';
import { nameKey } from '../../import/pages/links';
import { isKnownToPlayers, type View } from '../core';
import { outdoorsOf } from '../party';
import { partyHex, pinsOf, type MarshMap, type Pin } from '../region';

export interface SeenPin {
  id: string;
  hex: Hex;
  kind: Pin['kind'];
  name: string;
  isHearsay?: boolean;
}

/** The marsh as the players know it. A lost party is where it thinks that it is. */
export interface SeenMarsh {
  region: Region;
  pins: SeenPin[];
  party?: Hex;
}

/** Tests whether the players have a pin's name. A rumour may point at a dungeon or a place without naming it. */
export function isNameLearnt(
  { world }: View,
  { isKnown, isHearsay, kind, name, page, rolled }: Pin,
): boolean {
  if (isKnown || !isHearsay || !name || (rolled && kind !== 'dungeon' && !page)) return isKnown;
  return [...world.rumours.heard].some(
    ([entry, { text }]) => isKnownToPlayers(world, entry) && nameKey(text).includes(nameKey(name)),
  );
}

function seenPin(view: View, pin: Pin): SeenPin {
  const { id, hex, name, rolled, page, isHearsay } = pin;
  // That a place of the referee's has a dungeon is secret until the party finds it.
  const kind = isHearsay && page && rolled ? 'other' : pin.kind;
  const sort = rolled?.isHoard || kind === 'treasure' ? 'hoard' : kind === 'other' ? 'place' : kind;
  return { id, hex, kind, name: isNameLearnt(view, pin) ? name : `A ${sort}`, isHearsay };
}

export function seenMarsh(view: View, map: MarshMap): SeenMarsh {
  const { world } = view;
  const { city } = map.region;
  const known = pinsOf(view, map).filter(({ isKnown, isHearsay }) => isKnown || isHearsay);
  const walked = [...world.region.walked].map(hexOf);
  const hexes = [...(city ? [city] : []), ...walked, ...walked.flatMap(neighboursOf)];
  return {
    region: seenRegion(
      map.region,
      hexes,
      known.flatMap(({ id, isKnown }) => (isKnown ? id : [])),
    ),
    pins: known.flatMap((pin) => ((pin.rolled ?? pin.page ?? pin.isHearsay) ? seenPin(view, pin) : [])),
    party: partyHex(map, world) && (outdoorsOf(world).believed ?? outdoorsOf(world).hex),
  };
}
