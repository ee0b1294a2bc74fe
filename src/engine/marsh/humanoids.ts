import { rollGroup, rollNumber, rollTitle, type Found, type Group } from '../creatures';
import { oneOf, type Dice } from '../dice';
import { rollClassed, type Classed, type Lair, type Particulars } from '../encounter';
import { effectOf, rollAppearance, rollItemOfKind, type Item } from '../goods';
import { mostOf, numberAppearing, rollAmount, rollText, type Library } from '../library';
import type { Terrain } from '../region';

/** Returns the leaders' levels (marsh note G). Low ranks fill first, and extra leaders take the lowest. */
function leaderLevels(ranks: number[], leaders: number): number[] {
  const filled = ranks.slice(Math.max(0, ranks.length - leaders));
  return Array.from({ length: leaders }, (_, index) => filled[Math.min(index, filled.length - 1)] ?? 1);
}

/**
 * Rolls leaders and their items (marsh notes G to I). Their paths go by level rather than by position, so
 * that existing leaders are kept when the group grows.
 */
function rollLeaders(library: Library, dice: Dice, count: number): Classed[] {
  const rules = library.rules('marsh');
  const levels = leaderLevels(rules.leaderLevels, count);
  return levels.map((level, index) => {
    const at = dice.at(`level-${level}`).at(index - levels.indexOf(level) + 1);
    const leader = rollClassed(library, at, level, 'leader-class');
    if (level >= rules.weaponFromLevel) {
      const weapon: Item = {
        kind: 'weapon',
        name: '+1 weapon',
        path: at.at('weapon').path,
        look: 'a weapon',
        told: '+1 weapon',
      };
      const appearance = rollAppearance(library, at.at('weapon'), weapon, at);
      const effect = effectOf(library, 'item', weapon.name)?.text;
      leader.items.push({ ...weapon, ...(appearance && { appearance }), ...(effect && { effect }) });
    }
    if (level >= rules.giftFromLevel) {
      const kind = oneOf(at, 'item', 'Potion or scroll', ['potion', 'scroll']);
      leader.items.push(rollItemOfKind(library, at.at('item'), kind, `leader-${kind}`));
    }
    return leader;
  });
}

/** Rolls whether humanoids are in their lair (marsh note A) or, by water, in a fishing village (M11). */
function rollLair(
  library: Library,
  { creature, at }: Found,
  place: Particulars['place'],
): { lair: Lair; times: number } | undefined {
  const rules = library.rules('marsh');
  if (place) {
    const village = place === 'B' && at.check('lair', 'Fishing village', rules.fishingVillage);
    return village ? { lair: 'village', times: rules.villageTimes } : undefined;
  }
  if (!at.check('lair', 'In its lair', [creature.lair ?? 0, 100])) return undefined;
  const { amount, row } = rollAmount(at.at('lair'), 'size', library.table('humanoid-lair'));
  const lair =
    (['camp', 'village'] as const).find((name) => row.label.toLowerCase().includes(name)) ?? 'settlement';
  return { lair, times: Math.max(1, amount) };
}

/** Rolls the group's mounts (marsh note J). Only a group with leaders can have rare ones. */
function rollMounts(library: Library, dice: Dice, hasLeaders: boolean): Particulars['mounts'] {
  const rare = /rare/i.test(rollText(library, dice, 'mounts', 'humanoid-mounts')) && hasLeaders;
  const common = rollText(library, dice.at('mounts'), '_common', 'common-mount');
  return rare ? { common, rare: rollText(library, dice.at('mounts'), '_rare', 'rare-mount') } : { common };
}

/**
 * Rolls marsh humanoids with their lair, leaders, occupation and mounts, following the notes to the source's
 * Table C (M6, M7, M11). `place` is given for those met at a river or lake.
 */
export function rollHumanoids(
  library: Library,
  found: Found,
  terrain: Terrain,
  place: Particulars['place'],
): Group & Particulars {
  const rules = library.rules('marsh');
  const { at } = found;
  const rolled = rollNumber(found);
  const most = mostOf(numberAppearing(found.creature.number ?? '1'));
  const { lair, times = 1 } = rollLair(library, found, place) ?? {};
  const count = rolled * times;

  const lone = at.at('lone');
  const leaders =
    rolled === 1 ? 0 : Math.max(rolled === most ? 1 : 0, Math.floor(count / rules.headsPerLeader));
  const group = rollGroup(library, found, count, rolled === 1 ? 1 : leaders);
  const classed =
    rolled === 1
      ? [rollClassed(library, lone, lone.roll('level', 'Level', rules.loneLevel), 'leader-class')]
      : rollLeaders(library, at.at('leaders'), leaders);

  const met: Group & Particulars = {
    ...group,
    classed,
    ...(lair && { lair, multiplied: { rolled, times } }),
  };
  if (place || terrain === 'ocean') return met;
  if (!lair) met.occupation = rollTitle(library, at, 'occupation', `occupation-${terrain}`);
  if (rolled > most / 2) met.mounts = rollMounts(library, at, leaders > 0);
  return met;
}
