import {
  isSameHex,
  PLACE_KINDS,
  keyOf,
  neighboursOf,
  type Hex,
  type Place,
  type PlaceKind,
  type Region,
} from '../../engine/region';
import {
  dungeonOf,
  fieldOf,
  oncePer,
  pageOfDungeon,
  summaryOf,
  writtenPages,
  writtenSpot,
  type Page,
} from '../binder';
import {
  followUpOf,
  isKnownToPlayers,
  liveEntity,
  memo,
  type CampaignEntity,
  type MoveContext,
  type View,
  type World,
} from '../core';
import type { MarshMap } from './map';
import type { Pinned } from './state';

/** A pin is a place on the map, a rolled location or a page with a hex, with the referee's edits applied. */
export interface Pin {
  /** This is the id of the campaign entity that holds those edits. */
  id: string;
  hex: Hex;
  kind: PlaceKind | Pinned['kind'];
  name: string;
  note?: string;
  /** The players know of the place. */
  isKnown: boolean;
  /** The players have only heard a rumour of the place. */
  isHearsay?: boolean;
  rolled?: Pinned;
  /** This is the id of the page that the referee made for it, which gives its name and its hex. */
  page?: string;
}

export const pinId = (key: string): string => `${key} pin`;

/** Returns the record of a place on the map, or a blank one for a rolled pin that has not been edited. */
export const pinRecord = (view: View, id: string): CampaignEntity<'place'> =>
  liveEntity(view, 'place', id) ?? { is: 'place', id, campaign: view.campaign.id, created: 0, stamps: {} };

/** The party sees the hexes that it walks, and those next to them. */
const isInSight = ({ region: { walked } }: World, hex: Hex): boolean =>
  [hex, ...neighboursOf(hex)].some((near) => walked.has(keyOf(near)));

/** Tests whether the players know of a pin by default. A lair is secret until the referee reveals it. */
function isKnownUnasked(world: World, { kind, entry, isAstray }: Pinned, hex: Hex): boolean {
  // Hide a pin found while lost, since it would show the players where they really are.
  if (isAstray && kind !== 'treasure' && world.region.strayed.includes(keyOf(hex))) return false;
  if (kind === 'dungeon') return world.region.entered.has(entry) || world.region.walked.has(keyOf(hex));
  return kind === 'treasure' || (kind !== 'lair' && isKnownToPlayers(world, entry));
}

const isHeardOf = (world: World, ...keys: string[]): boolean =>
  keys.some((key) => world.region.hearsay.get(key)?.some((rumour) => isKnownToPlayers(world, rumour)));

const hexOfPage = (page: Page | undefined): Hex | undefined => page && writtenSpot(page)?.hex;

/** Returns a rolled pin with its edits applied. `key` is its entry's id, or a treasure map's pile id. */
export function rolledPin(view: View, key: string): Pin | undefined {
  const { world } = view;
  const dungeon = view.game.placeName(view, key);
  const page = dungeon && pageOfDungeon(view, key);
  const written = hexOfPage(page);
  // A dungeon is where its page says, so one in a ward or inside another place has no pin of its own.
  if (page && !written) return undefined;
  const rolled: Pinned | undefined =
    world.region.pins.get(key) ?? (written && { hex: written, kind: 'dungeon', name: '', entry: key });
  const { isGone, ...edits } = pinRecord(view, pinId(key));
  if (!rolled || (isGone && !written) || (rolled.kind === 'dungeon' && !dungeon)) return undefined;
  const hex = written ?? edits.hex ?? rolled.hex;
  // A place stays shown or hidden when a key makes a dungeon of it.
  const isKnownByDefault = page
    ? (pinRecord(view, pinId(page.id)).isKnown ?? world.region.entered.has(key))
    : isKnownUnasked(world, rolled, hex);
  const { note, isKnown = isKnownByDefault } = edits;
  const isHearsay = !isKnown && isHeardOf(world, key, page?.id ?? key);
  const name = (rolled.kind === 'dungeon' ? dungeon?.name : edits.name) || rolled.name;
  return {
    id: pinId(key),
    hex,
    kind: rolled.kind,
    name,
    note: page?.text ?? note,
    isKnown,
    isHearsay,
    rolled,
    page: page?.id,
  };
}

/** Returns the pin of a page with a hex. A village or town is known by sight, and any other place is secret until a journey ends there. */
function writtenPin(view: View, page: Page): Pin | undefined {
  const { world } = view;
  const hex = hexOfPage(page);
  if (!hex) return undefined;
  const id = pinId(page.id);
  const kind = PLACE_KINDS.find((one) => one === fieldOf(page, 'type')?.toLowerCase()) ?? 'other';
  const { isKnown = (kind === 'village' || kind === 'town') && isInSight(world, hex) } = pinRecord(view, id);
  const isHearsay = !isKnown && isHeardOf(world, page.id);
  return { id, hex, kind, name: page.name, note: page.text, isKnown, isHearsay, page: page.id };
}

function findLoosePins(view: View): Pin[] {
  const { pins } = view.world.region;
  const written = writtenPages(view, 'place').flatMap((page) => {
    const dungeon = dungeonOf(page) ?? '';
    if (!view.game.placeName(view, dungeon)) return writtenPin(view, page) ?? [];
    return (!pins.has(dungeon) && rolledPin(view, dungeon)) || [];
  });
  return [...[...pins.keys()].flatMap((key) => rolledPin(view, key) ?? []), ...written];
}

/** Caches each view's pins. A `MoveContext` is a view that changes, so they are found again if its world or its entities do. */
const pinsOfView = oncePer((view: View) => memo<[World, View['entities']], Pin[]>(() => findLoosePins(view)));

/** Returns the pins that are no part of the map itself, and so stay when it is replaced. A long campaign has thousands. */
export function loosePins(view: View | MoveContext): readonly Pin[] {
  // `entity` returns what a move has written, while `entities` stays the same array, so the cache would miss that.
  const hasWritten = 'changes' in view && view.changes.some(({ store }) => store === 'things');
  return hasWritten ? findLoosePins(view) : pinsOfView(view)(view.world, view.entities);
}

export const pinsOf = (view: View, { region }: MarshMap): Pin[] => [
  ...region.places.map((place) => {
    const isKnown = place.isKnown ?? isInSight(view.world, place.hex);
    return { ...place, isKnown, ...(!isKnown && isHeardOf(view.world, place.id) && { isHearsay: true }) };
  }),
  ...loosePins(view),
];

/** Turns a rolled pin into a plain place, for a file that has no room for what was rolled. */
export const asPlace = ({ id, hex, kind, name }: Pick<Pin, 'id' | 'hex' | 'kind' | 'name'>): Place => ({
  id,
  hex,
  kind: PLACE_KINDS.find((one) => one === kind) ?? 'other',
  name,
});

/** Returns the referee's whole map as a region. Each loose pin is a place that is marked as known or hidden. */
export function regionWithPins(view: View, map: MarshMap): Region {
  const loose = loosePins(view).map((pin) => ({
    ...asPlace(pin),
    // A written page is saved with the binder, and may be longer than a map's note can be.
    note: pin.page ? summaryOf(pin.note) || undefined : pin.note,
    isKnown: pin.isKnown,
  }));
  return { ...map.region, places: [...map.region.places, ...loose] };
}

export const pinsIn = (view: View, map: MarshMap, hex: Hex): Pin[] =>
  pinsOf(view, map).filter((pin) => isSameHex(pin.hex, hex));

export const cityName = ({ region }: MarshMap): string => region.cityName || 'The city';

/** Returns the name of the city, or of a place that the players know, in this hex. */
export const nameOfHex = (view: View, map: MarshMap, hex: Hex): string | undefined =>
  isSameHex(map.region.city, hex)
    ? cityName(map)
    : pinsIn(view, map, hex).find(({ name, isKnown }) => name && isKnown)?.name;

/** Returns the entry with a pin's hoard: its own, a treasure map's end, or the lair of one of `bands`. */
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
