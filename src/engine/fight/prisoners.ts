import type { Dice } from '../dice';
import { rollText, type Library } from '../library';
import { rollName } from '../people';

export interface Captive {
  people: string;
  /** A name is rolled unless the captive already has one. */
  name?: string;
}

/** Rolls each captive's name, and the one thing that they can tell (S125). */
export const rollPrisoners = (
  library: Library,
  dice: Dice,
  { captives }: { captives: Captive[] },
): { prisoners: { name: string; tells: string }[] } => ({
  prisoners: captives.map(({ people, name }, index) => ({
    name: name ?? rollName(library, dice.at(index + 1), { people }),
    tells: rollText(library, dice.at(index + 1), 'tells', 'prisoner-tells'),
  })),
});
