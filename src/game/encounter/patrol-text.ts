import type { Squad } from '../../engine/encounter';
import { classMeaning, explainedClass, type Library } from '../../engine/library';
import { capital, counted, joined, type Line } from '../core';
import { monsterLine, spellWords } from '../creatures';

/** Says how many spells a squad can cast, and which it knows. */
export const castingWords = (squad: Squad): string | undefined =>
  joined(
    [
      squad.spellsADay && `${squad.spellsADay} spells a day`,
      squad.troop.spellsKnown && `knows ${squad.troop.spellsKnown}`,
      spellWords(squad),
    ],
    ' · ',
  ) || undefined;

export function squadLine(library: Library, squad: Squad): Line {
  const { troop, hitPoints, magicWeapon, companion, path } = squad;
  const arms = troop.arms.map((arm) => (arm === magicWeapon ? `magic +${troop.magic} ${arm}` : arm));
  const rank = troop.level
    ? joined([
        troop.class &&
          (troop.class === capital(troop.name) ? classMeaning : explainedClass)(library, troop.class),
        `level ${troop.level}`,
      ])
    : 'level 0';
  return {
    path,
    text: capital(troop.level ? troop.name : counted(hitPoints.length, troop.name, troop.plural)),
    detail: joined(
      [
        (troop.level > 0 || !squad.stats) && rank,
        !squad.stats && `AC ${troop.ac}`,
        troop.armour,
        arms.join(', '),
        troop.mount && `mount: ${troop.mount}`,
        castingWords(squad),
        troop.note,
      ],
      ' · ',
    ),
    rulings: [...(troop.level ? ['S9'] : []), ...(magicWeapon ? ['C11'] : [])],
    lines: companion && [
      { ...monsterLine(library, companion, companion.from), label: 'Companion', rulings: ['S9'] },
    ],
  };
}
