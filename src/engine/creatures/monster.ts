import type { Dice } from '../dice';
import type { Library } from '../library';
import { findChosen, findMarshCreature, type Chosen } from './chosen-monster';
import { findCreature } from './find';
import { groupOf, hitDieOn, rollHitDice, rollHitPoints, rollNumber, withSpells, type Group } from './group';
import { bandOf } from './levels';

/** Whose tables a level's monsters come from, if not the dungeon's own. */
export type Creatures = 'marsh';

/** The monsters of one room. `dice` is at the group. */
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
  // S23: a creature from elsewhere keeps the hit die that it has there.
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
