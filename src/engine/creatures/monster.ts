import type { Dice } from '../dice';
import type { Library } from '../library';
import { findChosen, findMarshCreature, type Chosen } from './chosen-monster';
import { findCreature } from './find';
import { groupOf, hitDieOn, rollHitDice, rollHitPoints, rollNumber, withSpells, type Group } from './group';
import { bandOf } from './levels';

/** Names a source for a level's monsters other than the dungeon's own tables. */
export type Creatures = 'marsh';

/** Rolls the monsters of one room. `dice` must already be at the group's path. */
export function rollDungeonGroup(
  library: Library,
  dice: Dice,
  level: number,
  source?: Creatures | Chosen,
): Group {
  const rules = library.rules('dungeon');
  const { monsters } = bandOf(rules.levels, level);
  const depth = Math.min(level, rules.deepestLevel);
  const found = !source
    ? findCreature(library, dice, 'creature', monsters)
    : source === 'marsh'
      ? findMarshCreature(library, dice, depth)
      : findChosen(library, dice, source);
  // A creature from outside the dungeon's tables keeps its usual hit die, not the dungeon's (S23).
  const hitDie = !source
    ? rules.hitDie
    : source === 'marsh'
      ? undefined
      : hitDieOn(library, library.table(source.table));
  const hitDice = rollHitDice(library, found);
  const size = Math.max(hitDice?.dice ?? 1, 0.5);
  const count = found.creature.number
    ? rollNumber(found)
    : Math.max(1, Math.round((found.at.roll('number', 'Number in the room', rules.number) * depth) / size));
  const hitPoints = rollHitPoints(library, found.at, count, hitDice, hitDie);
  return withSpells(library, found, groupOf(library, found, count, hitDice, hitPoints));
}
