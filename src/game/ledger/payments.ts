import type { Display } from '../../display/form';
import type { Coin } from '../../display/goods';
import { figure, gp, joined } from '../../display/words';
import type { Move, MoveContext } from '../desk';
import type { Fact } from '../facts';
import { within } from '../text';
import { inCopper, ledgerOf } from './ledger';
import { coinsFor, coinsPaid, inGold, purseOf, ratesIn, type Counting } from './purse';
import { NO_COINS, type Coins } from './state';

/** The players know what the party does with its own money. */
export const dealingDisplay = (place: string, headline: string, theirs = headline): Display => ({
  panel: 'treasure',
  place,
  headline,
  players: { place, headline: theirs, starts: 'seen' },
  lines: [],
});

/** A fraction of a coin is paid in smaller ones, to the nearest copper. */
export function priceOf(counting: Counting, amount: number, coin: Coin = 'gp'): Coins {
  const rates = ratesIn(counting);
  return Number.isInteger(amount)
    ? { ...NO_COINS, [coin]: amount }
    : coinsFor(Math.round(amount * rates[coin]), rates);
}

export const paying = (
  counting: Counting,
  cost: Coins,
  flow: 'spent' | 'shared' = 'spent',
): Fact<'paid'> => ({
  is: 'paid',
  flow,
  coins: coinsPaid(ledgerOf(counting.world).purse, cost, ratesIn(counting)),
});

/** Overspending is allowed. Gives words to warn of it. */
export function overspent(counting: Counting, cost: Coins): string | undefined {
  const short = inGold(counting, cost) - purseOf(counting);
  return short > 1e-9 && inCopper(cost, ratesIn(counting)) > 0
    ? `The purse is ${gp(short)} short.`
    : undefined;
}

export function spend(context: MoveContext, cost: Coins, display: Display, ...more: Fact[]): void {
  const warning = overspent(context, cost);
  context.present(
    context.log({ move: 'payment', aside: true, display, facts: [paying(context, cost), ...more] }),
  );
  if (warning) context.tell(`${warning} It is paid all the same, and the ledger shows the debt.`);
}

export interface Payment {
  /** Less than none goes out. */
  amount: number;
  coin: Coin;
  why: string;
}

export const pay =
  ({ amount, coin, why }: Payment): Move =>
  (context) => {
    const cost = priceOf(context, Math.abs(amount), coin);
    const headline = joined(
      [`${amount < 0 ? 'Paid' : 'Received'} ${figure(Math.abs(amount))} ${coin}`, within('name', why)],
      ': ',
    );
    const display = dealingDisplay('Payment', headline);
    if (amount < 0) spend(context, cost, display);
    else
      context.present(
        context.log({
          move: 'payment',
          aside: true,
          display,
          facts: [{ is: 'paid', flow: 'received', coins: cost }],
        }),
      );
  };
