import type { State } from '../../store/state';

export const ORDERS_BOX = 'orders-box';

declare module '../../store/state' {
  interface ScreenState {
    /** Holds the text of the orders box. `isClicked` means that a click began it, so a keypad is shown. */
    orders: { text: string; isClicked?: boolean };
  }
}

export const ordersText = ({ screen }: State): string => screen.orders?.text ?? '';

export const focusOrders = (): void => document.getElementById(ORDERS_BOX)?.focus();

export const isEmptyOrdersBox = (element: Element): boolean =>
  element.matches(`#${ORDERS_BOX}:placeholder-shown`);
