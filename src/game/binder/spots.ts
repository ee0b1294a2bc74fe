import { isSameHex, type Hex } from '../../engine/region';
import { nameIn } from '../../import/pages/links';
import type { View } from '../core';
import { dungeonOf, fieldOf, oncePer, type Page, type Spot } from './page';
import { pageNamed, pageWithId } from './pages';

// A page's `at` field is a hex, a ward or another page.

/** Reads a hex such as `0107` or a ward such as `Ward 2`. Obsidian may have saved the hex as 107. */
export function readSpot(value = ''): Spot | undefined {
  const [, column, row] = /^(?:hex\s*)?(\d{1,2})[.,]?\s?(\d\d)$/i.exec(nameIn(value)) ?? [];
  const [, ward] = /^ward\s*(\d{1,2})(?:\s*:.*)?$/i.exec(nameIn(value)) ?? [];
  if (ward) return { ward: Number(ward) };
  const hex: Hex = [Number(column), Number(row)];
  return hex.every((part) => part > 0) ? { hex } : undefined;
}

/** Returns the hex or ward that a page's own `at` field gives. */
export const writtenSpot = oncePer((page: Page) => readSpot(fieldOf(page, 'at')));

/** Returns the page that this one is at, such as the village of an inn. */
export function placeOf(view: View, page: Page): Page | undefined {
  const at = fieldOf(page, 'at');
  const within = page.remembered?.within;
  if (within) return pageWithId(view, within);
  return at && !writtenSpot(page) ? pageNamed(view, at) : undefined;
}

/** Lists the pages that this one is at, the nearest first. A ring of places ends where it would repeat. */
export function placesAround(view: View, page: Page): Page[] {
  const places = new Set([page]);
  for (const inner of places) {
    const outer = placeOf(view, inner);
    if (outer) places.add(outer);
  }
  return [...places].slice(1);
}

function ownSpot(page: Page): Spot {
  return { ...(writtenSpot(page) ?? page.remembered?.spot), dungeon: dungeonOf(page) };
}

/** Returns where a page is, following the places that it is at until one has a hex or a ward. */
export function spotOf(view: View, page: Page): Spot {
  const spots = [page, ...placesAround(view, page)].map(ownSpot);
  const { hex, ward } = spots.find((spot) => spot.hex ?? spot.ward) ?? {};
  return { hex, ward, dungeon: spots.find((spot) => spot.dungeon)?.dungeon };
}

/** Returns the hex or the ward that a place is all of. An inn is not all of its ward, or of its village's hex. */
export function areaOf(place: Page): Spot | undefined {
  const { hex, ward } = writtenSpot(place) ?? place.remembered?.spot ?? {};
  return place.record.is === 'ward' ? { ward } : hex && { hex };
}

/** Tests whether a spot is in an `area`, which is a ward or a hex. */
export const isInArea = (spot: Spot | undefined, { hex, ward }: Spot): boolean =>
  ward === undefined ? !!hex && isSameHex(spot?.hex, hex) : spot?.ward === ward;
