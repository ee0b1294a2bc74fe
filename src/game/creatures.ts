import type { Stats } from '../engine/creatures';
import { creatureKey, type Band } from './holdings';
import { current, type Condition, type World } from './world';

/** One creature, or one member of the party, as it stands now. */
export interface Creature {
  key: string;
  one: string;
  many: string;
  /** A member whose hit points have not been entered has none of either. */
  full?: number;
  hp?: number;
  damage: number;
  condition?: Condition;
  isMember?: true;
}

export type Monster = Creature & { full: number; hp: number };

export const creaturesOf = (world: World, band: Band): Monster[] =>
  current(world, band).hitPoints.map((full, index) => {
    const key = creatureKey(band, index);
    const damage = world.damage.get(key) ?? 0;
    const condition = damage >= full ? 'slain' : world.conditions.get(key);
    return { key, one: band.one, many: band.many, full, hp: Math.max(0, full - damage), damage, condition };
  });

export interface Member extends Creature {
  ac?: number;
  behind?: boolean;
  /** At 0 a member is down. Only the referee says dead. */
  isDown: boolean;
}

export function memberOf(
  world: World,
  thing: { id: string; name: string; ac?: number; hp?: number; behind?: boolean },
): Member {
  const { id: key, name, ac, hp: full, behind } = thing;
  const [damage, condition] = [world.damage.get(key) ?? 0, world.conditions.get(key)];
  const hp = full === undefined ? undefined : Math.max(0, full - damage);
  return {
    key,
    one: name,
    many: name,
    full,
    hp,
    damage,
    condition,
    isMember: true,
    ac,
    behind,
    isDown: hp === 0 || condition === 'slain',
  };
}

/** The figures that a referee can correct. */
export type Corrections = Partial<Pick<Stats, 'ac' | 'move' | 'attacks' | 'powers' | 'morale'>>;

export type Notes = (sort: string) => Corrections | undefined;

/** A band's figures, with the referee's corrections for that creature of that table. */
export function statsNow({ stats, sort }: Pick<Band, 'stats' | 'sort'>, notes: Notes): Stats | undefined {
  const own = sort === undefined ? undefined : notes(sort);
  if (!stats || !own) return stats;
  const {
    ac = stats.ac,
    move = stats.move,
    attacks = stats.attacks,
    powers = stats.powers,
    morale = stats.morale,
  } = own;
  const isGuessed = stats.estimated && [own.ac, own.move, own.attacks, own.morale].includes(undefined);
  return {
    ...{ ...stats, ac, move, attacks, powers, morale, estimated: isGuessed },
    perHead: stats.perHead && !own.attacks,
    moraleEstimated: stats.moraleEstimated && own.morale === undefined,
  };
}
