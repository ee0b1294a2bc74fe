import { create } from 'zustand';

// The little of the fight that the first load needs: its keys must work before its stage has arrived.

export const ORDERS_BOX = 'orders-box';

/** `isClicked`: the mouse began this order, and is given a keypad to finish it. */
export const useOrders = create(() => ({ text: '', isClicked: false }));

/** Sends a key that was pressed outside any field to the fight's box. */
export function typeInOrders(event: KeyboardEvent): void {
  const box = document.getElementById(ORDERS_BOX);
  // The browser then types the key, or sends the form, where the focus has gone.
  if (box) box.focus();
  else if (event.key.length === 1) useOrders.setState(({ text }) => ({ text: text + event.key }));
}
