import type { Move } from '../../game/desk';
import { play } from '../store';
import { ORDERS_BOX, useOrders } from './orders-box';

/** Makes a move from the fight's stage, and leaves the box empty and ready for the next. */
export function give(move: Move): void {
  useOrders.setState({ text: '', isClicked: false });
  void play(move);
  document.getElementById(ORDERS_BOX)?.focus();
}

const LIST = /^(\d+(?:-\d+)?(?:,\d+(?:-\d+)?)*) ?$/;

/** The foes that have been clicked are the numbers in the box, and nothing else. */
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
export function toggleChosen(numbers: number[], most: number): void {
  const chosen = chosenIn(useOrders.getState().text, most);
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
  choose(runs.join(','));
}

export function choose(who: string): void {
  useOrders.setState({ text: who && `${who} `, isClicked: true });
  document.getElementById(ORDERS_BOX)?.focus();
}
