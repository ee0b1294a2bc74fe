import type { Squad } from '../engine/city/patrol';
import type { Library } from '../engine/tables/library';
import { hpOf, monsterLine } from './creature';
import type { Line } from './form';
import { capital, counted, joined } from './words';

export function squadLine(library: Library, squad: Squad): Line {
  const { troop, hitPoints, magicWeapon, spellsADay, companion, path } = squad;
  const arms = troop.arms.map((arm) => (arm === magicWeapon ? `magic +${troop.magic} ${arm}` : arm));
  const rank = troop.level
    ? joined([troop.class !== capital(troop.name) && troop.class, `level ${troop.level}`], ' ')
    : 'level 0';
  return {
    path,
    text: capital(troop.level ? troop.name : counted(hitPoints.length, troop.name, troop.plural)),
    detail: joined(
      [
        rank,
        `AC ${troop.ac}${troop.armour ? ` (${troop.armour})` : ''}`,
        arms.join(', '),
        troop.mount && `mount: ${troop.mount}`,
        spellsADay && `${spellsADay} spells a day`,
        troop.spellsKnown && `knows ${troop.spellsKnown}`,
        troop.note,
      ],
      ' · ',
    ),
    hp: hpOf(squad),
    rulings: [...(troop.level ? ['S9'] : []), ...(magicWeapon ? ['C11'] : [])],
    lines: companion && [
      { ...monsterLine(library, companion, companion.from), label: 'Companion', rulings: ['S9'] },
    ],
  };
}
