import { findCreature, rollGroup, rollNumber } from '../creatures';
import type { Dice } from '../dice';
import { meet, rollClassed, type Classed, type Encounter } from '../encounter';
import { rollItem } from '../goods';
import { ALL_KINDS, Reader, rollText, type ItemKind, type Library } from '../library';
import { rollPatrol } from './patrol';
import { wardTable, type WardInputs } from './ward';

const TEMPORARY: ItemKind[] = ['potion', 'scroll'];
const PERMANENT = ALL_KINDS.filter((kind) => !TEMPORARY.includes(kind));

/** Rolls an NPC with a class, whose level sets how many magic items they carry (C5). */
function rollNpc(library: Library, dice: Dice): Classed {
  const rules = library.rules('city');
  const npc = rollClassed(library, dice, dice.roll('level', 'Level', rules.classedLevel), 'npc-class');
  const carry = (name: string, levelsEach: number, barred: ItemKind[]): void => {
    for (let n = 1; n <= npc.level / levelsEach; n++)
      npc.items.push(rollItem(library, dice.at(name), n, barred));
  };
  carry('permanent', rules.levelsPerPermanent, TEMPORARY);
  carry('temporary', rules.levelsPerTemporary, PERMANENT);
  return npc;
}

function rollPeople(library: Library, dice: Dice, establishment: string, inputs: WardInputs): Encounter {
  const tie = rollText(library, dice, 'tie', 'city-tie');
  const found = findCreature(library, dice, 'people', 'city-people');
  const hasNpc = dice.check('classed', 'Classed NPC', library.rules('city').classed);
  const classed = hasNpc ? [rollNpc(library, dice.at('classed'))] : [];
  const group = rollGroup(library, found, rollNumber(found), classed.length);
  return meet(library, dice, { ...group, classed, city: { establishment, tie } }, inputs);
}

function rollMonster(library: Library, dice: Dice, inputs: WardInputs): Encounter {
  const found = findCreature(library, dice, 'monster', 'city-monsters');
  const city = found.creature.guise
    ? { guise: findCreature(library, found.at, 'guise', 'city-people').name }
    : {};
  return meet(library, dice, { ...rollGroup(library, { ...found, ...city }), city }, inputs);
}

export function rollCityEncounter(library: Library, dice: Dice, inputs: WardInputs): Encounter {
  const table = wardTable(library, inputs.ward);
  // The encounter is a monster when the establishment d100 equals the ward's number (C3).
  const isD100 = table.die.min === 1 && table.die.max === 100;
  const special = { total: inputs.ward, reads: 'A monster (the ward’s number)' };
  const { row, total } = dice.draw('establishment', table, isD100 ? { special } : {});
  const at = dice.at('establishment');
  if (isD100 ? total === inputs.ward : at.check('_monster', 'A monster instead', [1, 100])) {
    return rollMonster(library, dice, inputs);
  }
  if (/\bgarrison\b/i.test(row.label)) return rollPatrol(library, dice, inputs);
  return rollPeople(library, dice, new Reader(library).row(at.at(row.id), table, row), inputs);
}
