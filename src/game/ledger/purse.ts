import { figure, gp, joined } from '../../display/words';
import type { Library } from '../../engine/library';
import type { Campaign } from '../records/schemas';
import type { World } from '../world';
import { inCopper, ledgerOf, ratesOf, type Rates } from './ledger';
import type { Coins } from './state';

export interface Counting {
  library: Library;
  campaign: Campaign;
  world: World;
}

export const ratesIn = ({ library, campaign }: Omit<Counting, 'world'>): Rates =>
  ratesOf(campaign, library.rules('treasure').silverPerGold);

export const inGold = (counting: Counting, coins: Coins): number =>
  inCopper(coins, ratesIn(counting)) / ratesIn(counting).gp;

export const purseOf = (counting: Counting): number => inGold(counting, ledgerOf(counting.world).purse);

/** Nothing while it is empty. */
export const purseWords = (counting: Counting): string => (purseOf(counting) ? gp(purseOf(counting)) : '');

export const coinWords = (coins: Coins): string =>
  joined((['gp', 'sp', 'cp'] as const).map((coin) => coins[coin] && `${figure(coins[coin])} ${coin}`));

export const coinsFor = (copper: number, rates: Rates): Coins => ({
  gp: Math.floor(copper / rates.gp),
  sp: Math.floor((copper % rates.gp) / rates.sp),
  cp: Math.round(copper % rates.sp),
});

/** The coins that leave a purse for a price: those named if it has them, then the smallest, with change. What it lacks is owed in gold. */
export function coinsPaid(purse: Coins, price: Coins, rates: Rates): Coins {
  const paid = { ...price };
  const order = ['cp', 'sp', 'gp'] as const;
  for (const coin of order) paid[coin] = Math.min(price[coin], Math.max(0, purse[coin]));
  let due = inCopper(price, rates) - inCopper(paid, rates);
  for (const coin of order) {
    const count = Math.max(
      0,
      Math.min(coin === 'gp' ? Infinity : purse[coin] - paid[coin], Math.ceil(due / rates[coin])),
    );
    paid[coin] += count;
    due -= count * rates[coin];
  }
  const change = coinsFor(-due || 0, rates);
  return { gp: paid.gp - change.gp, sp: paid.sp - change.sp, cp: paid.cp - change.cp };
}
