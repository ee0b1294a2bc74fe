import { create } from 'zustand';

export const ORDERS_BOX = 'orders-box';

/** `isClicked`: the mouse began this order, and is given a keypad to finish it. */
export const useOrders = create(() => ({ text: '', isClicked: false }));

/** Sends a key that was pressed outside any field to the fight's box. */
export function typeInOrders(): void {
  // The browser then types the key, or sends the form, where the focus has gone.
  document.getElementById(ORDERS_BOX)?.focus();
}
