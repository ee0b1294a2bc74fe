import type { Move } from '../../game/core';
import type { Store } from '../../store/store';
import { focusOrders, ordersText } from './orders-box';

/** Plays a move from the fight's stage, then clears and focuses the orders box for the next one. */
export function give(store: Store, move: Move): void {
  store.setScreen({ orders: { text: '', isClicked: false } });
  void store.play(move);
  focusOrders(store);
}

const LIST = /^(\d+(?:-\d+)?(?:,\d+(?:-\d+)?)*) ?$/;

/** Returns the numbers of the chosen foes. The text in the orders box is the only record of that choice. */
export function chosenIn(text: string, most: number): Set<number> {
  const parts = LIST.exec(text)?.[1]?.split(',') ?? [];
  return new Set(
    parts.flatMap((part) => {
      const [low = 0, high = low] = part.split('-').map(Number);
      return Array.from({ length: Math.max(0, Math.min(high, most) - low + 1) }, (_, index) => low + index);
    }),
  );
}

/** Adds these foes to those in the box, or takes them out if all are there. */
export function toggleChosen(store: Store, numbers: number[], most: number): void {
  const chosen = chosenIn(ordersText(store.getState()), most);
  const isAll = numbers.every((number) => chosen.has(number));
  for (const number of numbers) chosen[isAll ? 'delete' : 'add'](number);
  const runs = [...chosen]
    .sort((a, b) => a - b)
    .flatMap((number) => {
      if (chosen.has(number - 1)) return [];
      let last = number;
      while (chosen.has(last + 1)) last++;
      return last > number ? `${number}-${last}` : `${number}`;
    });
  choose(store, runs.join(','));
}

export function choose(store: Store, who: string): void {
  store.setScreen({ orders: { text: who && `${who} `, isClicked: true } });
  focusOrders(store);
}
