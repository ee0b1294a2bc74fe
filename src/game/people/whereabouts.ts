import {
  closureOf,
  dungeonOf,
  fieldOf,
  holderOf,
  isInArea,
  isSettlement,
  oncePer,
  placeOf,
  placesAround,
  spotOf,
  type Page,
  type Spot,
} from '../binder';
import type { View } from '../core';
import { isAtLarge } from './fate';
import { factionOf, isInParty, personPages } from './pages';

/** A resident is a person whose page says where they are. */
export interface Resident {
  page: Page;
  spot: Spot;
  /** These are the pages that they are at, the nearest first. */
  places: Page[];
}

export const isResident = (page: Page): boolean => fieldOf(page, 'at') !== undefined;

export const residentsOf = oncePer((view: View): readonly Resident[] =>
  personPages(view)
    .filter((page) => isResident(page) && !isInParty(view, page))
    .map((page) => ({ page, spot: spotOf(view, page), places: placesAround(view, page) })),
);

/** Someone in a dungeon is met only in their room, and not in the hex or the ward above it. */
export const isAt = ({ spot }: Resident, area: Spot): boolean => !spot.dungeon && isInArea(spot, area);

/** Lists the people who live anywhere in a hex or a ward, whatever has become of them. */
export const peopleAt = (view: View, area: Spot): Page[] =>
  residentsOf(view).flatMap((resident) => (isAt(resident, area) ? resident.page : []));

/** Keeps those of some pages that are of people who can be met where they live. */
export const peopleToMeet = (view: View, pages: Page[]): Page[] =>
  pages.filter(
    (page) =>
      page.kind === 'person' &&
      isAtLarge(view.world, page.record) &&
      !isInParty(view, page) &&
      !spotOf(view, page).dungeon &&
      !closureOf(view, page.id),
  );

/** Tests whether a written creature has lost its lair, which is destroyed or held by a faction not its own (S226). */
export function isDrivenOut(view: View, page: Page): boolean {
  const lair = page.kind === 'creature' ? placeOf(view, page) : undefined;
  if (!lair || dungeonOf(lair) || isSettlement(lair)) return false;
  const holder = holderOf(view, lair.id);
  return closureOf(view, lair.id) === 'destroyed' || (!!holder && holder.id !== factionOf(view, page)?.id);
}
