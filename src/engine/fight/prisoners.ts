import type { Dice } from '../dice';
import { rollText, type Library } from '../library';
import { rollFace, rollName } from '../people';

export interface Captive {
  people: string;
  /** A name is rolled unless the captive already has one. */
  name?: string;
  /** A face is rolled only if this names a table of faces, as it does for `rollPerson`. */
  faces?: string;
  /** The face that the captive already has. */
  face?: string;
}

/** Rolls each captive's name and face, and the one thing that they can tell (S125). */
export const rollPrisoners = (
  library: Library,
  dice: Dice,
  { captives }: { captives: Captive[] },
): { prisoners: { name: string; face?: string; tells: string }[] } => ({
  prisoners: captives.map(({ people, name, faces, face }, index) => ({
    name: name ?? rollName(library, dice.at(index + 1), { people }),
    tells: rollText(library, dice.at(index + 1), 'tells', 'prisoner-tells'),
    ...(faces ? rollFace(library, dice.at(index + 1), { people, faces }) : face && { face }),
  })),
});
