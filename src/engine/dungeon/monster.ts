import type { Dice } from '../dice/dice';
import { findCreature } from '../encounter/find';
import { groupOf, rollHitDice, rollHitPoints, rollNumber, type Group } from '../encounter/group';
import type { Library } from '../tables/library';
import { bandOf } from './levels';

/** The monsters of one room. `dice` is at the group. */
export function rollDungeonGroup(library: Library, dice: Dice, level: number): Group {
  const rules = library.rules('dungeon');
  const found = findCreature(library, dice, 'creature', bandOf(rules.levels, level).monsters);
  const hitDice = rollHitDice(library, found);
  const depth = Math.min(level, rules.deepestLevel);
  const size = Math.max(hitDice?.dice ?? 1, 0.5);
  const count = found.creature.number
    ? rollNumber(found)
    : Math.max(1, Math.round((found.at.roll('number', 'Number in the room', rules.number) * depth) / size));
  return groupOf(found, count, hitDice, rollHitPoints(library, found.at, count, hitDice, rules.hitDie));
}
