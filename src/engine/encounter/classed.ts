import { personStats, rollHitPoints, rollSpellsKnown, rollTitle, type Stats } from '../creatures';
import type { Dice } from '../dice';
import type { Item } from '../goods';
import type { Library } from '../library';

export interface Classed {
  level: number;
  class: string;
  /** A House or a Temple. */
  of?: string;
  hitPoints: number[];
  items: Item[];
  stats?: Stats;
  spells?: string[];
  path: string;
}

/** `dice` is at the person, who as yet has no items. */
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
