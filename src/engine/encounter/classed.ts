import { personStats, rollHitPoints, rollSpellsKnown, rollTitle, type Stats } from '../creatures';
import type { Dice } from '../dice';
import type { Item } from '../goods';
import type { Library } from '../library';

export interface Classed {
  level: number;
  class: string;
  /** The House or temple that the person belongs to. */
  of?: string;
  hitPoints: number[];
  items: Item[];
  stats?: Stats;
  spells?: string[];
  path: string;
}

/** Rolls a person with a class but no items yet. `dice` must already be at the person's path. */
export function rollClassed(library: Library, dice: Dice, level: number, classes: string): Classed {
  const { title, of } = rollTitle(library, dice, 'class', classes);
  const hitPoints = rollHitPoints(library, dice, 1, { dice: level, plus: 0 });
  const [stats, spells] = [personStats(library, title, level), rollSpellsKnown(library, dice, title, level)];
  return {
    level,
    class: title,
    ...(of && { of }),
    ...(stats && { stats }),
    ...(spells && { spells }),
    hitPoints,
    items: [],
    path: dice.path,
  };
}
