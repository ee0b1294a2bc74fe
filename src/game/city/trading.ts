import type { Ware } from '../../engine/city';
import { closureOf, priceFactorAt } from '../binder';
import { liveEntity, type CampaignEntity, type View } from '../core';
import { repriced } from '../goods';
import { fateOf, isAtLarge, personIn, type Person } from '../people';
import { signOf } from './directory';

// These functions say whether a building trades, and at what prices.

type Building = CampaignEntity<'building'>;

/** Returns a building's keeper if they are dead, gone or a prisoner. */
export function lostKeeperOf(view: View, building: Building): Person | undefined {
  const keeper = personIn(view, building.keeper ?? '');
  return keeper && !isAtLarge(view.world, keeper) ? keeper : undefined;
}

/** Tests whether a building trades. One that has lost its keeper does not until it has another (S224). */
export const isOpen = (view: View, building: Building): boolean =>
  !closureOf(view, building.id) && !lostKeeperOf(view, building);

/** Says in a sentence why the building with this id does not trade, if it does not. */
export function whyNoTrade(view: View, id: string | undefined): string | undefined {
  const building = liveEntity(view, 'building', id ?? '');
  if (!building) return undefined;
  const [closure, keeper] = [closureOf(view, id), lostKeeperOf(view, building)];
  if (closure) return `${signOf(building)} is ${closure}.`;
  return (
    keeper &&
    `${keeper.name} is ${fateOf(view.world, keeper)}, so ${signOf(building)} does not trade until it has a new keeper.`
  );
}

/** Returns wares at the prices that the building with this id now asks. */
export function atPricesOf(view: View, id: string | undefined, wares: Ware[], isForPlayers = false): Ware[] {
  const factor = priceFactorAt(view, id, isForPlayers);
  return wares.map((ware) => repriced(view, ware, factor));
}
