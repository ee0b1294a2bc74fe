import { LIMITS, tooManyThrows } from '../common';
import { findCreature, groupOf, personStats, rollGroup, rollHitPoints, rollSpellsKnown } from '../creatures';
import { oneOf, type Dice } from '../dice';
import {
  meet,
  type Classed,
  type Encounter,
  type MeetingInputs,
  type Setting,
  type Squad,
} from '../encounter';
import { rollAmount, rosterOf, type Library } from '../library';
import type { Troop } from '../packs';
import { citySetting, wardTable, type WardInputs } from './ward';

function rollSquad(library: Library, dice: Dice, troop: Troop, count: number): Squad {
  const hitDice = troop.level ? { dice: troop.level, plus: 0 } : undefined;
  const squad: Squad = {
    troop: structuredClone(troop),
    hitPoints: rollHitPoints(library, dice, count, hitDice),
    path: dice.path,
  };
  const stats = personStats(library, troop.class, troop.level, troop.ac);
  const spells = troop.spellsKnown
    ? undefined
    : rollSpellsKnown(library, dice, troop.class ?? '', troop.level);
  if (stats) squad.stats = stats;
  if (spells) squad.spells = spells;
  if (troop.magic) squad.magicWeapon = oneOf(dice, 'weapon', 'Magic weapon', troop.arms);
  if (troop.spellsADay) squad.spellsADay = rollAmount(dice, 'spells', library.table(troop.spellsADay)).amount;
  if (troop.companion)
    squad.companion = rollGroup(library, findCreature(library, dice, 'companion', troop.companion));
  return squad;
}

export function rollPatrol(library: Library, dice: Dice, inputs: MeetingInputs, setting: Setting): Encounter {
  const { row } = dice.draw('patrol', library.table('ward-patrol'));
  const roster = rosterOf(row, library.rules('city').troops);
  if (!roster) throw new Error(`“${row.label}” is no patrol roster.`);
  const at = dice.at('patrol').at(row.id);
  const squads = roster.ranks.flatMap(({ troop, count }) => {
    const rank = at.at(troop.name.replaceAll(' ', '-'));
    const length = Math.max(0, typeof count === 'number' ? count : rank.roll('number', troop.plural, count));
    if (length > LIMITS.throws) throw tooManyThrows();
    if (!troop.level) return [rollSquad(library, rank, troop, length)];
    return Array.from({ length }, (_, officer) => rollSquad(library, rank.at(officer + 1), troop, 1));
  });
  const classed = squads
    .filter(({ troop }) => troop.level > 0)
    .map(({ troop, hitPoints, path, stats }): Classed => ({
      stats,
      level: troop.level,
      class: troop.class ?? troop.name,
      hitPoints,
      items: [],
      path,
    }));
  const men = squads.flatMap(({ troop, hitPoints }) => (troop.level ? [] : hitPoints));
  const found = {
    name: roster.name,
    creature: {},
    kind: 'patrol',
    at,
    from: dice.at('patrol').path,
  } as const;
  const group = groupOf(library, found, men.length + classed.length, undefined, men);
  return meet(
    library,
    dice,
    { ...group, stats: squads[0]?.stats, classed, squads, city: {} },
    inputs,
    setting,
  );
}

/** Rolls the patrol that answers a disturbance, and how many rounds it takes to arrive. */
export function callPatrol(
  library: Library,
  dice: Dice,
  inputs: WardInputs,
): { rounds: number; encounter: Encounter } {
  const rounds =
    wardTable(library, inputs.ward).ward?.response ??
    rollAmount(dice, 'response', library.table('patrol-response')).amount;
  const setting = { ...citySetting(inputs), summoned: true };
  return { rounds, encounter: rollPatrol(library, dice.at('encounter'), inputs, setting) };
}
