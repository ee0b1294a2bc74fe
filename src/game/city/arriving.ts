import { isSameHex } from '../../engine/region';
import {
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
import { underWay } from '../party';
import { hexNow, marshMapOf, standingIn, whereIsParty } from '../region';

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

export const secretIf = ({ isElsewhere }: Elsewhere, display: Display): Display =>
  isElsewhere ? asSecret(display) : display;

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
  };

export function offerWard(
  context: MoveContext,
  { id }: Entry,
  { ward, isElsewhere }: Elsewhere & { ward: number },
): void {
  if (isElsewhere)
    context.tell(`The party is not in the city, so this roll has moved nobody.`, {
      label: `Put the party in Ward ${ward}`,
      move: putPartyInWard(ward, id),
    });
}
