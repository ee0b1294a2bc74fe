import {
  areaOf,
  dungeonOf,
  fieldOf,
  isInArea,
  pageWithId,
  placeOf,
  placesAround,
  spotOf,
  writtenSpot,
  type Page,
  type Spot,
} from '../binder';
import { factsIn, liveEntity, type EntryId, type MoveContext, type View } from '../core';
import { hexNow, marshMapOf, whereIsParty } from '../region';
import { homeOfElder } from '../villages';

// A rumour's page that has an `at` field is told only there.

/** Says where a speaker is. `places` has the ids of their own page and of those that they are at. */
export interface Earshot extends Spot {
  places: string[];
}

function partySpot(view: View): Spot {
  const location = whereIsParty(view);
  return {
    hex: hexNow(view),
    ward: location.kind === 'ward' ? location.ward : undefined,
    dungeon:
      location.kind === 'below' ? view.world.dungeon.levels.get(location.below.site)?.dungeon : undefined,
  };
}

/** A keeper speaks in their building, and an elder or someone with a place at that. Others speak where they are met. */
export function earshotOf(context: MoveContext, teller?: string, metIn?: EntryId): Earshot {
  const own = pageWithId(context, teller);
  const building = pageWithId(context, liveEntity(context, 'person', teller ?? '')?.building);
  const places = [own, building].flatMap((page) => (page ? [page, ...placesAround(context, page)] : []));
  const home =
    building ?? (own && (own.kind === 'place' || fieldOf(own, 'at')) ? own : homeOfElder(context, teller));
  const [met] = metIn ? factsIn(context.entry(metIn), 'inWard') : [];
  const spot: Spot = home ? spotOf(context, home) : met ? { ward: met.ward } : partySpot(context);
  const hex = spot.ward ? marshMapOf(context)?.region.city : spot.hex;
  return { ...spot, hex, places: places.map(({ id }) => id) };
}

/** A hex, a ward, a dungeon and a place that fills a hex take in all who are there. Any other place has its own people. */
export function isToldThere(view: View, page: Page, earshot: Earshot): boolean {
  if (page.kind !== 'rumour' || !fieldOf(page, 'at')) return true;
  const spot = writtenSpot(page);
  if (spot) return isInArea(earshot, spot);
  const place = placeOf(view, page);
  if (!place) return false;
  if (earshot.places.includes(place.id)) return true;
  if (place.kind !== 'place') return false;
  if (dungeonOf(place)) return dungeonOf(place) === earshot.dungeon;
  return isInArea(earshot, areaOf(place) ?? {});
}
