import { hexOf, neighboursOf, seenRegion, type Hex, type Region } from '../../engine/region';
import type { View } from '../core';
import { outdoorsOf } from '../party';
import { partyHex, pinsOf, type MarshMap, type Pinned } from '../region';

export interface SeenPin {
  id: string;
  hex: Hex;
  kind: Pinned['kind'];
  name: string;
  isHearsay?: boolean;
}

/** The marsh as the players know it. A lost party is where it thinks that it is. */
export interface SeenMarsh {
  region: Region;
  pins: SeenPin[];
  party?: Hex;
}

/** Names a rumoured place. A dungeon keeps its name, but any other place gets a generic one. */
const heardOf = ({ kind, isHoard }: Pinned, name: string): string =>
  kind === 'dungeon' ? name : isHoard || kind === 'treasure' ? 'A hoard' : `A ${kind}`;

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
      known.map(({ id }) => id),
    ),
    pins: known.flatMap(({ id, hex, name, rolled, isHearsay }) =>
      rolled ? { id, hex, kind: rolled.kind, name: isHearsay ? heardOf(rolled, name) : name, isHearsay } : [],
    ),
    party: partyHex(map, world) && (outdoorsOf(world).believed ?? outdoorsOf(world).hex),
  };
}
