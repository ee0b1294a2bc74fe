import type { Dice } from '../dice/dice';
import type { Library } from '../tables/library';
import type { Item } from '../treasure/item';
import { rollTitle } from './find';
import { rollHitPoints } from './group';

export interface Classed {
  level: number;
  class: string;
  /** A House or a Temple. */
  of?: string;
  hitPoints: number[];
  items: Item[];
  path: string;
}

/** `dice` is at the person, who as yet has no items. */
export function rollClassed(library: Library, dice: Dice, level: number, classes: string): Classed {
  const { title, of } = rollTitle(library, dice, 'class', classes);
  const hitPoints = rollHitPoints(library, dice, 1, { dice: level, plus: 0 });
  return { level, class: title, ...(of && { of }), hitPoints, items: [], path: dice.path };
}
