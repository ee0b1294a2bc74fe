import type { ExactTreasure } from '../../engine/dungeon';
import type { KeyTreasure } from '../../import/key/treasure';
import { figure, joined, type View } from '../core';
import { coinWords, inGold, NO_COINS, plus, priceOf, type Coins } from '../goods';
import { COIN_RATES, valuablesOf } from './typed-treasure';

/** Returns a sum in the ledger's own coins, with a note if it had to be changed into them. */
export function inGameCoin(view: View, { amount, coin }: KeyTreasure): { coins: Coins; note?: string } {
  const [what = 'gp', rate = 1] = COIN_RATES[coin.charAt(0)] ?? [];
  const coins = priceOf(view, amount * rate, what);
  return { coins, note: what === coin ? undefined : `counted as ${coinWords(coins)}` };
}

export function keyTreasureWords({ amount, coin, name, count = 1 }: KeyTreasure): string {
  const sum = `${figure(amount)} ${coin}`;
  return count > 1 ? `${count} ${name}, ${sum} each` : joined([name, sum]);
}

/** More things of one kind than this are kept as one lot. */
const MOST_APART = 100;

/** Adds the accepted sums and magic items to a room's treasure. A thing of worth that is no gem is counted as jewellery. */
export function withTreasure(
  view: View,
  before: ExactTreasure | undefined,
  accepted: { treasure?: KeyTreasure; magic?: string }[],
): ExactTreasure | undefined {
  const sums = accepted.flatMap(({ treasure }) => treasure ?? []);
  const magic = accepted.flatMap((finding) => finding.magic ?? []);
  if (sums.length + magic.length === 0) return before;
  let coins = { ...NO_COINS, cp: before?.cp ?? 0, sp: before?.sp ?? 0, gp: before?.gp ?? 0 };
  const [gems, jewellery] = [[...(before?.gems ?? [])], [...(before?.jewellery ?? [])]];
  for (const sum of sums) {
    const { kind, name = '', count = 1 } = sum;
    const worth = inGameCoin(view, sum).coins;
    const value = inGold(view, worth);
    const things =
      count > MOST_APART
        ? [{ value: value * count, appearance: `${count} ${name}` }]
        : valuablesOf(name, count, value);
    if (kind === 'coins') coins = plus(coins, worth);
    else (kind === 'gem' ? gems : jewellery).push(...things);
  }
  return { ...before, ...coins, gems, jewellery, other: [...(before?.other ?? []), ...magic] };
}
