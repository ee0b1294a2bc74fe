import { dayOf, grouped } from '../../engine/common';
import type { World } from '../core';
import { countedAs, creatureKey, currentBand, type Band, type Names } from './bands';
import { canAct, conditionsOf, isDead, isGone, ruleOf, type Condition } from './conditions';

/** One creature, or one member of the party, as it stands now. */
export interface Creature {
  key: string;
  one: string;
  many: string;
  /** These are its maximum and current hit points. A member whose total was never entered has neither. */
  full?: number;
  hp?: number;
  damage: number;
  conditions: Condition[];
  /** This says why it cannot act: "slain" if it is, or else the newest condition that stops it. */
  condition?: string;
  isMember?: true;
  /** It is a named person, so it is called by `one` with no number or article. */
  isNamed?: boolean;
  /** Time has healed some of its wounds, which no fact has recorded yet. */
  hasMended?: true;
}

export type Monster = Creature & { full: number; hp: number };

export const withConditions = (conditions: Condition[]): Pick<Creature, 'conditions' | 'condition'> => ({
  conditions,
  condition: isDead({ conditions }) ? 'slain' : conditions.findLast(({ kind }) => !ruleOf(kind).canAct)?.kind,
});

type NamedBand = Pick<Band, 'id' | 'hitPoints' | 'one' | 'many' | 'page' | 'isNamed'>;

/** Returns a creature's wounds. A named person who lives regains a hit point each day (S191). */
export function woundsOf(
  { creatures, clock }: World,
  key: string,
  full: number,
): Pick<Creature, 'damage' | 'hasMended'> {
  const [damage, since] = [creatures.damage.get(key) ?? 0, creatures.mendingSince.get(key)];
  const days = since === undefined ? 0 : dayOf(clock.time) - dayOf(since);
  return days > 0 && damage > 0 && damage < full
    ? { damage: Math.max(0, damage - days), hasMended: true }
    : { damage };
}

/**
 * Returns one creature of a band, which was rolled with `rolled` hit points. A named person is the same creature in
 * every band, with one set of wounds.
 */
export function creatureAt(
  world: World,
  band: Omit<NamedBand, 'hitPoints'>,
  index: number,
  rolled: number,
): Monster {
  const { one, many, isNamed } = band;
  const page = isNamed ? band.page : world.creatures.identities.get(creatureKey(band, index));
  const key = page ? creatureKey({ id: page }, 0) : creatureKey(band, index);
  const { full = rolled, bands } = (page && world.creatures.named.get(page)) || {};
  const wounds = woundsOf(world, key, full);
  const conditions = conditionsOf(world, key).filter(
    ({ kind }) => !bands || bands.includes(band.id) || !ruleOf(kind).endsWithMeeting,
  );
  const state = withConditions(wounds.damage >= full ? [{ kind: 'slain' }] : conditions);
  return {
    key,
    one,
    many,
    full,
    hp: Math.max(0, full - wounds.damage),
    ...wounds,
    ...state,
    ...(isNamed && { isNamed }),
  };
}

/** Returns the creatures of a band with exactly the hit points given, whatever has been corrected since. */
export const creaturesAsGiven = (world: World, band: NamedBand): Monster[] =>
  band.hitPoints.map((full, index) => creatureAt(world, band, index, full));

export const creaturesOf = (world: World, band: NamedBand): Monster[] =>
  creaturesAsGiven(world, currentBand(world, band));

export const indexesWhere = (creatures: Monster[], test: (creature: Monster) => boolean): number[] =>
  creatures.flatMap((creature, index) => (test(creature) ? index : []));

/** Counts creatures by their `condition`, as "2 slain" and "1 asleep". Those that have none are left out. */
export const conditionCounts = (creatures: Pick<Creature, 'condition'>[]): string[] =>
  [...grouped(creatures, ({ condition }) => condition)].flatMap(([condition, { length }]) =>
    condition ? `${length} ${condition}` : [],
  );

/** Tests whether none of a band can still act. */
export const isBeaten = (world: World, band: Band): boolean =>
  !currentBand(world, band).hitPoints.some((full, index) => canAct(creatureAt(world, band, index, full)));

/** Counts those of a band who would be met again: all but the slain and the captured, since those that fled come back. */
export const survivorCount = (world: World, band: Band): number =>
  creaturesOf(world, band).filter((creature) => !isGone(creature)).length;

/** Names those of a band who are still there: "1 orc". */
export const survivorWords = (world: World, band: Band, names: Names = band): string =>
  countedAs(survivorCount(world, band), names);

/** Tests whether the party has met a band, or done anything to one of its creatures. */
export const isBandPlayed = (world: World, band: Band): boolean =>
  world.creatures.met.has(band.id) ||
  creaturesOf(world, band).some(({ damage, conditions }) => damage > 0 || conditions.length > 0);
