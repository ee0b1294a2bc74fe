import { isSameHex } from '../../engine/region';
import { pagesAtSpot, pageWithId, placeRemarks, showOnArrival, type Spot } from '../binder';
import {
  listed,
  liveEntity,
  revealing,
  type Display,
  type Entry,
  type EntryId,
  type Move,
  type MoveContext,
  type View,
} from '../core';
import { asSecret } from '../encounter';
import { isPartWay } from '../marsh';
import { outdoorsOf, underWay } from '../party';
import { hexNow, marshMapOf, standingIn, whereIsParty } from '../region';
import { wardPageId } from './remembered';
import type { BuildingSite } from './schemas';
import { pinOfSite } from './sites';

// With a marsh map, a roll for a ward involves the party only if it is already at the city.

export interface Elsewhere {
  /** The party was somewhere else when this was rolled. */
  isElsewhere?: boolean;
}

function isAwayFromCity(view: View): boolean {
  const [hex, { kind }] = [hexNow(view), whereIsParty(view)];
  if (!hex || kind === 'ward') return false;
  const isOnLegs = kind === 'journey' && !underWay(view.world)?.legs[0]?.hex;
  return (
    kind === 'below' || isOnLegs || isPartWay(view.world) || !isSameHex(hex, marshMapOf(view)?.region.city)
  );
}

export const elsewhere = (view: View): Elsewhere => ({ isElsewhere: isAwayFromCity(view) || undefined });

/** `hex` is that of a building's village. */
export type Whereabouts = Elsewhere & Pick<Spot, 'hex'>;

/** Says whether the party is away from a building's ward or village. A lost party does not know where it is. */
export function whereaboutsOf(view: View, site: BuildingSite): Whereabouts {
  if (!site.village) return elsewhere(view);
  const { hex, isKnown } = pinOfSite(view, site) ?? {};
  const isThere = isKnown && isSameHex(hexNow(view), hex) && !outdoorsOf(view.world).believed;
  return { hex, isElsewhere: !isThere || undefined };
}

export const secretIf = ({ isElsewhere }: Elsewhere, display: Display): Display =>
  isElsewhere ? asSecret(display) : display;

/**
 * Shows what the referee has written of a ward that the party has just come to: the page of its one place, or else
 * the ward's own, which lists them all.
 */
export function arriveInWard(context: MoveContext, ward: number, entry?: Entry): void {
  const before = whereIsParty(context);
  if (before.kind === 'ward' && before.ward === ward) return;
  const places = pagesAtSpot(context, { ward }).filter(({ kind }) => kind === 'place');
  const remarks = placeRemarks(context, wardPageId(context, ward));
  if (remarks.length > 0) context.tellSideEffect(`Ward ${ward}: ${listed(remarks)}.`);
  if (places.length === 0 && !liveEntity(context, 'ward', wardPageId(context, ward))?.note) return;
  const own = pageWithId(context, wardPageId(context, ward));
  const pages = own && (own.text || places.length > 1) ? [own] : places;
  const offers = showOnArrival(context, pages, entry);
  if (offers.length > 0) context.tell(`Here: ${listed(pages.map(({ name }) => name))}.`, ...offers);
}

/** Moves the party to a ward with no time passing, and reveals `entry` to the players. */
export const putPartyInWard =
  (ward: number, entry?: EntryId): Move =>
  (context) => {
    const city = marshMapOf(context)?.region.city;
    context.logHidden(
      'putInWard',
      'City ward',
      `putting the party in Ward ${ward}`,
      ...(city ? standingIn(context, city) : []),
      { is: 'inWard', ward, isThere: true },
      ...revealing(context, entry),
    );
    context.outcome.stage = 'city';
    if (!entry) arriveInWard(context, ward);
  };

export function offerWard(
  context: MoveContext,
  { id }: Entry,
  { ward, isElsewhere }: Elsewhere & BuildingSite,
): void {
  if (isElsewhere && ward)
    context.tell(`The party is not in the city, so this roll has moved nobody.`, {
      label: `Put the party in Ward ${ward}`,
      move: putPartyInWard(ward, id),
    });
}
