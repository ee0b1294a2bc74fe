import { effectOf, type Item } from '../../engine/goods';
import { standInsOf, type Library } from '../../engine/library';
import type { Line } from '../core';

/** A scroll with more spells than this has no room in the result for their effects. */
const MOST_SPELLS = 3;

/** Says outright what an item does, or what each spell on a short scroll does. These lines are never the players'. */
export function effectLines(library: Library, { name, path, spells }: Item): Line[] {
  const isSpelledOut = spells?.effects && spells.names.length <= MOST_SPELLS;
  const effects = isSpelledOut
    ? spells.names.map((spell) => effectOf(library, 'spell', spell))
    : [effectOf(library, 'item', name)];
  return [...new Set(effects)].flatMap((effect, index) =>
    effect
      ? {
          path: `${path}/_effect-${index + 1}`,
          label: isSpelledOut ? effect.name : 'Effect',
          text: effect.text,
          rulings: standInsOf(library, effect.table),
        }
      : [],
  );
}
