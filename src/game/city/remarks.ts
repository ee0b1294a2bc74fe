import { closureOf, placeRemarks, type Page } from '../binder';
import type { CampaignEntity, View } from '../core';
import { fateOf, isAtLarge } from '../people';
import { lostKeeperOf } from './trading';

/** Says in a few words what has become of a building, such as "shut" or "prices 50% higher". */
export function buildingRemarks(view: View, building: CampaignEntity<'building'>): string[] {
  const keeper = !closureOf(view, building.id) && lostKeeperOf(view, building);
  const unkept = keeper ? [`not trading, as its keeper is ${fateOf(view.world, keeper)}`] : [];
  return [...unkept, ...placeRemarks(view, building.id)];
}

/** Does the same for the page of any place or person. Only the referee may read this. */
export function pageRemarks(view: View, { id, kind, record }: Page): string[] {
  if (record.is === 'building') return buildingRemarks(view, record);
  if (kind === 'place') return placeRemarks(view, id);
  return kind === 'person' && !isAtLarge(view.world, record) ? [fateOf(view.world, record) ?? ''] : [];
}
