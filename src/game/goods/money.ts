import * as z from 'zod/mini';
import type { Ware } from '../../engine/city';
import { figure, joined, type View } from '../core';
import type { Coin } from './goods';

// The one place that knows what coins are worth. Every price, payment and sum of coins goes through it.

export const coinsSchema = z.object({ gp: z.int(), sp: z.int(), cp: z.int() });

export type Coins = z.infer<typeof coinsSchema>;

export const NO_COINS: Coins = { gp: 0, sp: 0, cp: 0 };

const LARGEST_FIRST = ['gp', 'sp', 'cp'] as const;

export const plus = (a: Coins, b: Coins, times = 1): Coins => ({
  gp: a.gp + b.gp * times,
  sp: a.sp + b.sp * times,
  cp: a.cp + b.cp * times,
});

/** What each coin is worth in copper. */
export type Rates = Record<Coin, number>;

export const inCopper = (coins: Coins, rates: Rates): number =>
  coins.gp * rates.gp + coins.sp * rates.sp + coins.cp;

export function ratesIn({ library, campaign: { copperPerGold } }: Pick<View, 'library' | 'campaign'>): Rates {
  return { gp: copperPerGold, sp: copperPerGold / library.rules('treasure').silverPerGold, cp: 1 };
}

export const inGold = (view: View, coins: Coins): number => inCopper(coins, ratesIn(view)) / ratesIn(view).gp;

export const coinWords = (coins: Coins, by?: string): string =>
  joined(
    LARGEST_FIRST.map((coin) => coins[coin] && `${figure(coins[coin])} ${coin}`),
    by,
  );

export const coinsFor = (copper: number, rates: Rates): Coins => ({
  gp: Math.floor(copper / rates.gp),
  sp: Math.floor((copper % rates.gp) / rates.sp),
  cp: Math.round(copper % rates.sp),
});

/**
 * Returns the coins that leave a purse to pay a price. It uses the price's own coins first, then the smallest
 * coins, and takes change. Any shortfall is owed in gold.
 */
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

/** Converts an amount to coins. A fraction is paid in smaller coins, to the nearest copper. */
export function priceOf(view: View, amount: number, coin: Coin = 'gp'): Coins {
  const rates = ratesIn(view);
  return Number.isInteger(amount)
    ? { ...NO_COINS, [coin]: amount }
    : coinsFor(Math.round(amount * rates[coin]), rates);
}

export const inWholeCoins = (view: View, amounts: Coins): Coins =>
  LARGEST_FIRST.reduce((all, coin) => plus(all, priceOf(view, amounts[coin], coin)), NO_COINS);

/** Pays any negative count of one coin out of the others, so −100 gp and 1,500 sp become 500 sp. */
export function withDebtsPaid(coins: Coins, rates: Rates): Coins {
  const held = { gp: Math.max(0, coins.gp), sp: Math.max(0, coins.sp), cp: Math.max(0, coins.cp) };
  return plus(held, coinsPaid(held, plus(held, coins, -1), rates), -1);
}

/** A price stored only in gp is converted at these rates, which are coins per gold piece. */
const STORED_RATES = { gp: 1, sp: 10, cp: 50 };

/** Returns a ware's price in copper if it has one, or else in the largest coin with a whole amount. */
function askingPrice({ gp, cp }: Pick<Ware, 'gp' | 'cp'>): { amount: number; coin: Coin } {
  if (cp !== undefined) return { amount: cp, coin: 'cp' };
  const amountIn = (coin: Coin): number => Math.round(gp * STORED_RATES[coin] * 1e4) / 1e4;
  const coin = (['gp', 'sp'] as const).find((one) => Number.isInteger(amountIn(one))) ?? 'cp';
  return { amount: amountIn(coin), coin };
}

export function priceWords(ware: Ware): string {
  const { amount, coin } = askingPrice(ware);
  return `${figure(amount)} ${coin}`;
}

export function costOf(view: View, ware: Ware): Coins {
  const { amount, coin } = askingPrice(ware);
  return priceOf(view, amount, coin);
}

/** A changed price below this many coins is asked in the next smaller coin, unless it comes out whole (S225). */
const FEW_COINS = 10;

/** Returns a ware at `factor` times its usual price, in whole coins. Only what was free costs nothing. */
export function repriced(view: View, ware: Ware, factor: number): Ware {
  const [{ amount, coin }, rates] = [askingPrice(ware), ratesIn(view)];
  if (factor === 1 || amount === 0) return ware;
  const exact = Math.round(amount * factor * 1e4) / 1e4;
  const smaller = coin === 'gp' && exact * rates.gp >= rates.sp ? 'sp' : 'cp';
  const asked = exact >= FEW_COINS || Number.isInteger(exact) ? coin : smaller;
  const count = Math.max(1, Math.round((exact * rates[coin]) / rates[asked]));
  const { name } = ware;
  return asked === 'cp'
    ? { name, gp: count / rates.gp, cp: count }
    : { name, gp: count / STORED_RATES[asked] };
}

/** Does the same for a sum of coins, such as an item's worth. */
export function repricedCoins(view: View, coins: Coins, factor: number): Coins {
  if (factor === 1) return coins;
  const cp = inCopper(coins, ratesIn(view));
  const ware = { name: '', gp: inGold(view, coins), ...(cp % ratesIn(view).sp !== 0 && { cp }) };
  return costOf(view, repriced(view, ware, factor));
}
