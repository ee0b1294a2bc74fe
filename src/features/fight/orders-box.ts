import { flushSync } from 'react-dom';
import type { State } from '../../store/state';
import type { Store } from '../../store/store';
import { showFight } from '../frame';

export const ORDERS_BOX = 'orders-box';

declare module '../../store/state' {
  interface ScreenState {
    /** Holds the text of the orders box. `isClicked` means that a click began it, so a keypad is shown. */
    orders: { text: string; isClicked?: boolean };
  }
}

export const ordersText = ({ screen }: State): string => screen.orders?.text ?? '';

/** Focuses the orders box, and first comes back to the fight if the referee was looking at another tab. */
export function focusOrders(store: Store): void {
  if (!document.getElementById(ORDERS_BOX)) flushSync(() => showFight(store));
  document.getElementById(ORDERS_BOX)?.focus();
}

export const isEmptyOrdersBox = (element: Element): boolean =>
  element.matches(`#${ORDERS_BOX}:placeholder-shown`);
