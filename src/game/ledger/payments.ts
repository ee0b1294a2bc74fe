import {
  checkedText,
  figure,
  gp,
  joined,
  type Display,
  type Fact,
  type Move,
  type MoveContext,
  type View,
} from '../core';
import { coinsPaid, inCopper, inGold, priceOf, ratesIn, type Coin, type Coins } from '../goods';
import { ledgerOf } from './ledger';
import { purseOf } from './purse';

/** Builds the display of a transaction. The players see it, with `theirs` as its headline. */
export const dealingDisplay = (place: string, headline: string, theirs = headline): Display => ({
  panel: 'treasure',
  place,
  headline,
  players: { place, headline: theirs, starts: 'seen' },
  lines: [],
});

export const paying = (view: View, cost: Coins, flow: 'spent' | 'shared' = 'spent'): Fact<'paid'> => ({
  is: 'paid',
  flow,
  coins: coinsPaid(ledgerOf(view.world).purse, cost, ratesIn(view)),
});

/** Returns a warning if the purse cannot cover a cost. Overspending is still allowed. */
export function overspent(view: View, cost: Coins): string | undefined {
  const short = inGold(view, cost) - purseOf(view);
  return short > 1e-9 && inCopper(cost, ratesIn(view)) > 0 ? `The purse is ${gp(short)} short.` : undefined;
}

export function spend(context: MoveContext, cost: Coins, display: Display, ...more: Fact[]): void {
  const warning = overspent(context, cost);
  context.present(
    context.log({ move: 'payment', aside: true, display, facts: [paying(context, cost), ...more] }),
  );
  if (warning) context.tell(`${warning} It is paid all the same, and the ledger shows the debt.`);
}

export interface Payment {
  /** A negative amount is paid out, and a positive one is received. */
  amount: number;
  coin: Coin;
  why: string;
}

export const pay =
  ({ amount, coin, why }: Payment): Move =>
  (context) => {
    const cost = priceOf(context, Math.abs(amount), coin);
    const headline = joined(
      [`${amount < 0 ? 'Paid' : 'Received'} ${figure(Math.abs(amount))} ${coin}`, checkedText('name', why)],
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
