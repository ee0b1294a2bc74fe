import type { Stats } from '../../engine/creatures';
import type { Library } from '../../engine/library';
import type { Rules } from '../../engine/packs';
import type { View, World } from '../core';
import { canAct, statsNow, type Band } from '../creatures';
import { rosterOf, type Member } from '../party';
import { foesOf, moraleDue, targetsOf, type Foe } from './foes';
import type { Cause, Fight } from './state';

/** The fight in progress, worked out from the world. */
export interface FightStatus {
  library: Library;
  world: World;
  fight: Fight;
  rules: Rules['fights'];
  foes: Foe[];
  members: Member[];
  able: Member[];
  targets: Map<string, Member>;
  statsOf: (band: Band) => Stats;
  /** `score` is the morale of the largest band still standing, and `due` lists the reasons to check it. */
  morale: { score: number; due: Cause[] };
}

export const UNBREAKABLE = 12;

export function fightStatusOf(view: View): FightStatus {
  const { library, world } = view;
  const fight = world.fight.current;
  if (!fight) throw new Error('No fight is going on.');
  const rules = library.rules('fights');
  const [foes, roster] = [foesOf(world, fight), rosterOf(view)];
  const { members, able } = roster;
  // The cast is safe because every band is given stats when it joins a fight.
  const statsOf = (band: Band): Stats => statsNow(view, band) as Stats;
  const standing = foes.filter(canAct);
  const strength = (band: Band): number => standing.filter(({ side }) => side.band === band).length;
  const [main] = fight.sides.map(({ band }) => band).sort((a, b) => strength(b) - strength(a));
  const score = main ? statsOf(main).morale : UNBREAKABLE;
  const due = score < UNBREAKABLE ? moraleDue(foes, fight, rules.moralePasses) : [];
  const targets = targetsOf(foes, roster, fight, rules.foesEach);
  return { library, world, fight, rules, foes, members, able, targets, statsOf, morale: { score, due } };
}
