import type { State } from '../../store/state';

export const ORDERS_BOX = 'orders-box';

declare module '../../store/state' {
  interface ScreenState {
    /** What is typed in the fight's box. `isClicked` means that the mouse began it, and gets a keypad to finish it. */
    orders: { text: string; isClicked?: boolean };
  }
}

export const ordersText = ({ screen }: State): string => screen.orders?.text ?? '';

export const focusOrders = (): void => document.getElementById(ORDERS_BOX)?.focus();
