import { grouped } from '../../engine/common';
import type { Power, Stats } from '../../engine/creatures';
import type { Library } from '../../engine/library';
import type { Rules } from '../../engine/packs';
import { writtenPages, type Page } from '../binder';
import type { Campaign, View, World } from '../core';
import { canAct, powersNow, statsNow, withPageFigures, type Band } from '../creatures';
import { rosterOf, type Member, type PartyLine } from '../party';
import { foesOf, moraleDue, targetsOf, type Foe } from './foes';
import type { Cause, Fight } from './state';

/** The fight in progress, worked out from the world. */
export interface FightStatus {
  library: Library;
  world: World;
  campaign: Campaign;
  fight: Fight;
  rules: Rules['fights'];
  /** These are the pages of the referee's own creatures, which can be added by name. */
  written: readonly Page[];
  foes: Foe[];
  lines: PartyLine[];
  members: Member[];
  able: Member[];
  targets: Map<string, Member>;
  statsOf: (band: Band) => Stats;
  powersOf: (band: Band) => Power[];
  /**
   * Morale is checked for those `standing` who can break, at the `score` of their most numerous sort. `due` lists the
   * reasons to check it.
   */
  morale: { score: number; due: Cause[]; standing: Foe[]; sort?: string };
}

export const UNBREAKABLE = 12;

export function fightStatusOf(view: View): FightStatus {
  const { library, world, campaign } = view;
  const { current } = world.fight;
  if (!current) throw new Error('No fight is going on.');
  const sides = current.sides.map((side) =>
    side.band.page ? { ...side, band: withPageFigures(view, side.band) } : side,
  );
  const fight = { ...current, sides };
  const rules = library.rules('fights');
  const [foes, roster] = [foesOf(world, fight), rosterOf(view)];
  const { lines, members, able } = roster;
  // The cast is safe because every band is given stats when it joins a fight.
  const statsOf = (band: Band): Stats => statsNow(view, band) as Stats;
  const powersOf = (band: Band): Power[] => powersNow(view, band);
  const standing = foes.filter((foe) => canAct(foe) && statsOf(foe.side.band).morale < UNBREAKABLE);
  const sorts = [...grouped(standing, ({ side: { band } }) => band.sort ?? band.one).values()];
  const main = sorts.sort((a, b) => b.length - a.length)[0]?.[0]?.side.band;
  const score = main ? statsOf(main).morale : UNBREAKABLE;
  const due = main ? moraleDue(foes, fight, rules.moralePasses) : [];
  const targets = targetsOf(foes, roster, fight, rules.foesEach);
  const morale = { score, due, standing, sort: main?.many };
  return {
    library,
    world,
    campaign,
    fight,
    rules,
    written: writtenPages(view, 'creature'),
    foes,
    lines,
    members,
    able,
    targets,
    statsOf,
    powersOf,
    morale,
  };
}
