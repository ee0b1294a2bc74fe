import { useState, type ReactElement } from 'react';
import { Button } from './button';

/** Returns the first `step` items of a long list, and a button that shows more if any are hidden. */
export function useMore<Item>(
  items: readonly Item[],
  step: number,
  what: string,
): [readonly Item[], ReactElement | false] {
  const [shown, setShown] = useState(step);
  const left = items.length - shown;
  const button = left > 0 && (
    <Button look="small" className="my-1" onClick={() => setShown(shown + Math.max(step, 100))}>
      Show more {what} ({left.toLocaleString('en')} left)
    </Button>
  );
  return [left > 0 ? items.slice(0, shown) : items, button];
}
