import { oncePer, type Spot } from '../binder';
import type { Fact, View } from '../core';
import { marshMapOf, pinsOf, type Pin } from '../region';
import type { BuildingSite } from './schemas';

// These functions say where a building stands, whether that is in a ward or in a village.

const pinsById = oncePer((view: View) => {
  const map = marshMapOf(view);
  return new Map((map ? pinsOf(view, map) : []).map((pin) => [pin.id, pin]));
});

/** Returns the pin of a building's village, unless that has been taken off the map. */
export const pinOfSite = (view: View, { village }: BuildingSite): Pin | undefined =>
  village && pinsById(view).get(village.pin);

/** Names a site as it was called when it was stored, such as "Ward 2" or "Eelwick". */
export const storedSiteName = ({ ward, village }: BuildingSite): string => village?.name ?? `Ward ${ward}`;

export const siteName = (view: View, site: BuildingSite): string =>
  pinOfSite(view, site)?.name || storedSiteName(site);

/** Returns the id of the page of a building's village, if it stands in one. */
export function pageOfSite(view: View, site: BuildingSite): string | undefined {
  const pin = pinOfSite(view, site);
  return pin?.page ?? pin?.id;
}

/** Returns the fact that files an entry under its ward, or under its village's `hex`. */
export const siteFacts = ({ ward, hex }: Spot): Fact[] =>
  ward ? [{ is: 'inWard', ward }] : hex ? [{ is: 'here', hex }] : [];
