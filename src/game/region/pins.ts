import { isSameHex, keyOf, neighboursOf, type Hex, type PlaceKind } from '../../engine/region';
import {
  followUpOf,
  isKnownToPlayers,
  liveEntity,
  type CampaignEntity,
  type View,
  type World,
} from '../core';
import type { MarshMap } from './map';
import type { Pinned } from './state';

/** A place of the map, or something rolled that has a hex, with the referee's edits over it. */
export interface Pin {
  /** Of the thing that holds those edits. */
  id: string;
  hex: Hex;
  kind: PlaceKind | Pinned['kind'];
  name: string;
  note?: string;
  /** The players know of it. */
  isKnown: boolean;
  /** They have only heard of it. */
  isHearsay?: boolean;
  rolled?: Pinned;
}

export const pinId = (key: string): string => `${key} pin`;

const editsOf = (view: View, id: string): Partial<CampaignEntity<'place'>> =>
  liveEntity(view, 'place', id) ?? {};

/** The party sees the hexes that it walks, and those next to them. */
export const isInSight = ({ region: { walked } }: World, hex: Hex): boolean =>
  [hex, ...neighboursOf(hex)].some((near) => walked.has(keyOf(near)));

/** A lair is the referee's secret until they say otherwise. The rest were met, read of, or stood in. */
function isKnownUnasked(world: World, { kind, entry, isAstray }: Pinned, hex: Hex): boolean {
  // On their map, it would show a lost party where it is.
  if (isAstray && kind !== 'treasure' && world.region.strayed.includes(keyOf(hex))) return false;
  if (kind === 'dungeon') return world.region.entered.has(entry) || world.region.walked.has(keyOf(hex));
  return kind === 'treasure' || (kind !== 'lair' && isKnownToPlayers(world, entry));
}

/** `key` is its entry, or a treasure map's pile. */
export function rolledPin(view: View, key: string): Pin | undefined {
  const { world } = view;
  const rolled = world.region.pins.get(key);
  const { isGone, ...edits } = editsOf(view, pinId(key));
  const dungeon = rolled?.kind === 'dungeon' ? view.game.placeName(view, key) : undefined;
  if (!rolled || isGone || (rolled.kind === 'dungeon' && !dungeon)) return undefined;
  const { hex = rolled.hex, note, isKnown = isKnownUnasked(world, rolled, hex) } = edits;
  const isHearsay =
    !isKnown && (world.region.hearsay.get(key) ?? []).some((rumour) => isKnownToPlayers(world, rumour));
  const name = (dungeon?.name ?? edits.name) || rolled.name;
  return { id: pinId(key), hex, kind: rolled.kind, name, note, isKnown, isHearsay, rolled };
}

export const pinsOf = (view: View, { region }: MarshMap): Pin[] => [
  ...region.places.map((place) => ({
    ...place,
    isKnown: editsOf(view, place.id).isKnown ?? isInSight(view.world, place.hex),
  })),
  ...[...view.world.region.pins.keys()].flatMap((key) => rolledPin(view, key) ?? []),
];

export const pinsIn = (view: View, map: MarshMap, hex: Hex): Pin[] =>
  pinsOf(view, map).filter((pin) => isSameHex(pin.hex, hex));

export const cityName = ({ region }: MarshMap): string => region.cityName || 'The city';

/** What the players know to be there. */
export const nameOfHex = (view: View, map: MarshMap, hex: Hex): string | undefined =>
  isSameHex(map.region.city, hex)
    ? cityName(map)
    : pinsIn(view, map, hex).find(({ name, isKnown }) => name && isKnown)?.name;

/** The entry that has a pin's hoard: the end of a treasure map, or the lair of one of `bands`. */
export const hoardOf = (
  world: World,
  { pile, entry, isHoard }: Pinned,
  bands: { id: string }[] = [],
): string | undefined =>
  isHoard
    ? entry
    : (pile ? [followUpOf(world, 'map', pile)] : bands.map(({ id }) => followUpOf(world, 'lair', id))).find(
        Boolean,
      )?.entry;
