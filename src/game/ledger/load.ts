import type { Library } from '../../engine/library';
import { sum } from '../../engine/treasure';
import type { CampaignEntity, Settings, View } from '../core';
import { isCoin, type Goods } from '../goods';
import { rosterOf } from '../party';
import { ledgerOf, lotsOf } from './ledger';

// This file works out what the party's load weighs, and how much that slows it (S111).

/** Returns a weight in coins. A rolled item is weighed by its looks, so its weight gives away no secret. */
export function weightOf(library: Library, { what, count, name, look, page, weight: given }: Goods): number {
  if (given !== undefined) return given;
  const { weights, jewellery, other } = library.rules('ledger');
  if (isCoin(what) || what === 'gems') return count;
  if (what === 'jewellery') return count * jewellery;
  const words = new Set((page ? name : look).toLowerCase().match(/\p{L}+/gu));
  return sum(Object.entries(weights).map(([word, weight]) => (words.has(word) ? weight : 0))) || other;
}

/** Returns the weight of a member's own gear, in coins. */
export const gearOf = (
  library: Library,
  { role, gear }: Pick<CampaignEntity<'member'>, 'role' | 'gear'>,
): number => gear ?? library.rules('ledger')[role === 'bearer' ? 'bearerGear' : 'gear'];

export interface Load {
  /** Holds the weight that each member carries: their own gear plus the lots given to them. */
  own: number[];
  mules: number;
  /** The shared load is `items`, which are indivisible weights (heaviest first), plus the `loose` weight. */
  items: number[];
  loose: number;
}

export function loadOf(view: View): Load {
  const { library, campaign, world } = view;
  const { purse } = ledgerOf(world);
  const own = new Map(rosterOf(view).living.map(({ key, record }) => [key, gearOf(library, record)]));
  const load = {
    mules: campaign.mules ?? 0,
    items: [] as number[],
    loose: sum(Object.values(purse).map((count) => Math.max(0, count))),
  };
  for (const { goods, carrier = '', stash, isBought } of lotsOf(view)) {
    const [weight, borne] = [weightOf(library, goods), own.get(carrier)];
    // Bought goods count as part of a character's own gear, so they add nothing to the load.
    if (stash || isBought) continue;
    if (borne !== undefined) own.set(carrier, borne + weight);
    else if (goods.value > 0) load.loose += weight;
    else load.items.push(weight);
  }
  return { ...load, items: load.items.sort((a, b) => b - a), own: [...own.values()] };
}

/**
 * Returns each carrier's spare capacity once the items are shared out, with a limit of `most` per member. A
 * negative number means that the carrier is overloaded.
 */
export function roomsAt(library: Library, { own, mules, items }: Load, most: number): number[] {
  const rooms = [
    ...own.map((borne) => most - borne),
    ...Array<number>(mules).fill(library.rules('ledger').mule),
  ];
  for (const weight of items) {
    const roomiest = rooms.indexOf(Math.max(...rooms));
    rooms[roomiest] = (rooms[roomiest] ?? 0) - weight;
  }
  return rooms;
}

/** Returns the weight that must be dropped so that no member carries more than `most`. */
export function excessAt(library: Library, load: Load, most: number): number {
  const rooms = roomsAt(library, load, most);
  return (
    sum(rooms.map((room) => Math.max(0, -room))) +
    Math.max(0, load.loose - sum(rooms.map((room) => Math.max(0, room))))
  );
}

export const rateUnder = (library: Library, load: Load): number =>
  library.rules('ledger').loads.find(([most]) => excessAt(library, load, most) === 0)?.[1] ?? 0;

/** The settings, with the party's move slowed by its load if that is counted. */
export function underLoad(settings: Settings, view: View): Settings {
  if (!view.campaign.countsLoad || rosterOf(view).living.length === 0) return settings;
  const move = Math.min(settings.party.move, rateUnder(view.library, loadOf(view)));
  return move === settings.party.move ? settings : { ...settings, party: { ...settings.party, move } };
}
