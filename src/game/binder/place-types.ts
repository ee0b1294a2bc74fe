import { PLACE_KINDS } from '../../engine/region';
import { dungeonOf, fieldOf, type Page } from './page';

/** Returns the sort of place that a page is, such as "village" or "lair", if it says. */
function placeTypeOf(page: Page): string | undefined {
  const written = PLACE_KINDS.find((kind) => kind === fieldOf(page, 'type')?.toLowerCase());
  return page.remembered ? page.remembered.type : written;
}

/** Tests for a ward, a village or a town, where many people live and trade. */
export const isSettlement = (page: Page): boolean =>
  page.record.is === 'ward' || ['village', 'town'].includes(placeTypeOf(page) ?? '');

/** A building can be shut or destroyed, and so can any place of the referee's own but a settlement or a dungeon. */
export const canBeClosed = (page: Page): boolean =>
  page.kind === 'place' &&
  !dungeonOf(page) &&
  !isSettlement(page) &&
  (!page.remembered || page.record.is === 'building');

export const hasPrices = (page: Page): boolean =>
  page.kind === 'place' &&
  (page.record.is === 'building' || isSettlement(page) || !page.remembered) &&
  !dungeonOf(page);
